import {
  isUndecided,
  type LineKind,
  lineKind,
  lineMarker,
  mayBecomeLabel,
  opensWithLabel,
  opensWithWord,
} from "../markdown/lines.js";
import { fold } from "../words/readable-text.js";
import { GOES_ON, STOPS, sentenceEnd, WAIT } from "./sentence-end.js";

/** A sentence with the layout before it. The parts of a reply's sentences, joined, are the reply. */
export interface Sentence {
  /** White space. */
  readonly gap: string;
  /** Quote, list and heading marks. */
  readonly marker: string;
  readonly text: string;
  /** The offset of `text` in the reply. */
  readonly start: number;
  /**
   * The kind of line that it opens, or `inline`. Two kinds have no text: `blank` announces an empty line as soon as
   * it is seen, and `end` carries the reply's last white space.
   */
  readonly kind: LineKind | "inline" | "blank" | "end";
}

/** How far a decision looks either way. The bound keeps the work linear. */
const REACH = 96;
const STOP = new RegExp(`[\n${STOPS}]`, "g");

/** Splits text into sentences as it arrives, with the same result however it is cut into chunks. */
export class SentenceSplitter {
  readonly #unfinished: readonly string[];
  #gap = "";
  #gapBreaks = 0;
  #between = true;
  /** The start of a long sentence, set aside so that it is not copied at every stop. */
  #head = "";
  #window = "";
  #scanned = 0;
  #waiting = false;
  #offset = 0;
  #opensLine = true;
  #line: LineKind | undefined;
  #lineStart = "";

  /** `unfinished` are folded wordings that end in a stop and yet end no sentence, since a phrase runs on from them. */
  constructor(unfinished: readonly string[] = []) {
    this.#unfinished = unfinished;
  }

  /** Adds the sentences that `chunk` completes to `into`. */
  push(chunk: string, into: Sentence[]): void {
    const isQuiet = !this.#waiting && nextStop(chunk, 0) < 0;
    this.#window += chunk;
    if (!isQuiet) this.#scan(into, false);
    else if (!this.#between || this.#skipGap(into)) this.#moveTo(this.#window.length);
  }

  /** Adds what is left to `into`. */
  end(into: Sentence[]): void {
    this.#scan(into, true);
    if (!this.#between) this.#cut(this.#window.length, into);
    into.push({ gap: this.#gap, marker: "", text: "", start: this.#offset + this.#gap.length, kind: "end" });
  }

  #scan(into: Sentence[], ended: boolean): void {
    this.#waiting = false;
    while (!this.#between || this.#skipGap(into)) {
      const at = nextStop(this.#window, this.#scanned);
      if (at < 0) {
        this.#scanned = this.#window.length;
        return;
      }
      const end = this.#window[at] === "\n" ? this.#endAtLineBreak(at, ended) : this.#endAtStop(at, ended);
      if (end > 0) this.#cut(end, into);
      else this.#moveTo(end === WAIT ? at : at + 1);
      if (end === WAIT) {
        this.#waiting = true;
        return;
      }
    }
  }

  /** Moves white space into the gap, and says whether a sentence has begun. */
  #skipGap(into: Sentence[]): boolean {
    const rest = this.#window.trimStart();
    const length = this.#window.length - rest.length;
    this.#between = rest === "";
    for (let index = 0; index < length; index++) {
      if (this.#window[index] !== "\n") continue;
      this.#opensLine = true;
      this.#line = undefined;
      if (++this.#gapBreaks === 2) into.push({ gap: "", marker: "", text: "", start: this.#offset, kind: "blank" });
    }
    this.#gap += this.#window.slice(0, length);
    this.#window = rest;
    return !this.#between;
  }

  /** A line break inside a paragraph or list item is a wrap, unless both lines open with a label. */
  #endAtLineBreak(at: number, ended: boolean): number {
    const line = this.#lineUpTo(at);
    if (line !== "prose" && line !== "item") return at;
    const next = this.#window.slice(at + 1, at + 1 + REACH);
    const mayGrow = !ended && next.length < REACH;
    if (mayGrow && isUndecided(next)) return WAIT;
    if (lineKind(next) !== "prose") return at;
    if (!opensWithLabel(this.#lineStart)) return GOES_ON;
    if (opensWithLabel(next)) return at;
    return mayGrow && mayBecomeLabel(next) ? WAIT : GOES_ON;
  }

  #endAtStop(at: number, ended: boolean): number {
    const line = this.#lineUpTo(at);
    if (line === "row" || line === "fence") return GOES_ON;
    const before = this.#window.slice(Math.max(0, at - REACH), at);
    const seen = this.#window.slice(at, at + REACH);
    const complete = ended || seen.length === REACH;
    const ahead = isHighSurrogate(seen.charCodeAt(seen.length - 1)) && !complete ? seen.slice(0, -1) : seen;
    const length = sentenceEnd({ before, whole: this.#head === "" && at <= REACH, ahead, complete });
    if (length <= 0) return length;
    return this.#unfinished.length > 0 && this.#runsOn(before + ahead.slice(0, length)) ? GOES_ON : at + length;
  }

  #runsOn(text: string): boolean {
    const folded = fold(text);
    return this.#unfinished.some((wording) => folded.endsWith(wording));
  }

  /** Settled at the line's first stop, from text that has surely arrived by then. */
  #lineUpTo(at: number): LineKind {
    if (this.#line !== undefined) return this.#line;
    this.#lineStart = this.#window.slice(0, Math.min(at + 1, REACH));
    this.#line = lineKind(this.#lineStart);
    return this.#line;
  }

  /** Setting text aside also joins its many small chunks, which the garbage collector would otherwise keep copying. */
  #moveTo(index: number): void {
    this.#scanned = index;
    if (index <= 4 * REACH) return;
    this.#lineUpTo(index);
    this.#head += this.#window.slice(0, index - REACH);
    this.#window = this.#window.slice(index - REACH);
    this.#scanned = REACH;
  }

  #cut(end: number, into: Sentence[]): void {
    const all = this.#head + this.#window.slice(0, end);
    const whole = all.trimEnd();
    const isMarked = this.#opensLine && !opensWithWord(whole);
    const marker = isMarked ? lineMarker(whole) : "";
    const kind = isMarked ? lineKind(`${whole.slice(0, REACH)}\n`) : this.#opensLine ? "prose" : "inline";
    const start = this.#offset + this.#gap.length;
    into.push({ gap: this.#gap, marker, text: whole.slice(marker.length), start: start + marker.length, kind });

    this.#offset = start + whole.length;
    this.#gap = all.slice(whole.length);
    this.#gapBreaks = 0;
    this.#between = true;
    this.#opensLine = false;
    this.#head = "";
    this.#window = this.#window.slice(end);
    this.#scanned = 0;
  }
}

/** The sentences of a whole text. */
export function splitSentences(text: string, unfinished?: readonly string[]): Sentence[] {
  const sentences: Sentence[] = [];
  const splitter = new SentenceSplitter(unfinished);
  splitter.push(text, sentences);
  splitter.end(sentences);
  return sentences;
}

/** The index of the next stop or line break, or -1. */
function nextStop(text: string, from: number): number {
  STOP.lastIndex = from;
  return STOP.test(text) ? STOP.lastIndex - 1 : -1;
}

function isHighSurrogate(code: number): boolean {
  return code >= 0xd800 && code < 0xdc00;
}
