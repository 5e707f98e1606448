import { RE2JS, RE2Set } from "re2js";

/** A part of a text, in UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Case-insensitive RE2 patterns, compiled together. */
export interface CompiledPatterns {
  /** The indices of the patterns that match. */
  matching(text: string): readonly number[];
  /** Where one pattern matches. This costs far more than `matching`. */
  spans(index: number, text: string): Iterable<Span>;
}

/** Compiles patterns to run in linear time. */
export type RegexEngine = (patterns: readonly string[]) => CompiledPatterns;

/** The part of the `re2` package that is used. */
export interface NativeRe2 {
  new (pattern: string, flags: string): RegExp;
  readonly Set: new (patterns: readonly string[], flags: string) => { match(text: string): number[] };
}

/** RE2 in JavaScript, which needs no compiler. */
export function re2js(patterns: readonly string[]): CompiledPatterns {
  const set = new RE2Set(RE2Set.UNANCHORED, RE2JS.CASE_INSENSITIVE);
  for (const pattern of patterns) set.add(pattern);
  set.compile();
  const single: RE2JS[] = [];
  return {
    matching: (text) => set.match(text),
    *spans(index: number, text: string): Generator<Span> {
      single[index] ??= RE2JS.compile(patterns[index] as string, RE2JS.CASE_INSENSITIVE);
      const matcher = single[index].matcher(text);
      while (matcher.find()) yield { start: matcher.start(), end: matcher.end() };
    },
  };
}

/** The engine on the native `re2` package. */
export function nativeEngine(RE2: NativeRe2): RegexEngine {
  return (written) => {
    const patterns = written.map(withoutQuoting);
    const set = new RE2.Set(patterns, "iu");
    const single: RegExp[] = [];
    return {
      matching: (text) => set.match(text),
      *spans(index: number, text: string): Generator<Span> {
        single[index] ??= new RE2(patterns[index] as string, "giu");
        for (const match of text.matchAll(single[index]))
          yield { start: match.index, end: match.index + match[0].length };
      },
    };
  };
}

/** Escapes what stands between `\Q` and `\E`, which the native binding damages in reading a pattern as JavaScript's. */
export function withoutQuoting(pattern: string): string {
  return pattern.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (match, quoted?: string) =>
    quoted === undefined ? match : RE2JS.quote(quoted),
  );
}

/** The `re2` package, where it is installed, built and recent enough to have sets. */
export function loadNativeRe2(): NativeRe2 | undefined {
  try {
    // Asked for in this way, neither module is seen by a bundler. Outside Node this throws, and re2js serves.
    const RE2: NativeRe2 = process.getBuiltinModule("node:module").createRequire(import.meta.url)("re2");
    return typeof RE2.Set === "function" ? RE2 : undefined;
  } catch {
    return undefined;
  }
}

/** Native `re2` where it is installed, else re2js. */
export function defaultEngine(patterns: readonly string[]): CompiledPatterns {
  const RE2 = loadNativeRe2();
  return RE2 ? nativeEngine(RE2)(patterns) : re2js(patterns);
}
