import { CipError } from "../errors.js";

/** Something wrong, or worth a look, in a scaffold or domain file. An error keeps the file from loading. */
export interface ScaffoldProblem {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
  /** Unset for a scaffold that was not read from a file. */
  readonly file: string | undefined;
  /** Counted from 1. Unset for a folder, and for a scaffold that was given as an object. */
  readonly line: number | undefined;
}

/** Collects the problems of one file. */
export class ProblemList {
  readonly all: ScaffoldProblem[] = [];
  readonly #file: string | undefined;
  readonly #fatal: readonly string[];
  #failed = false;

  /** Warnings with a code in `fatal` are errors in this file. */
  constructor(file: string | undefined, fatal: readonly string[] = []) {
    this.#file = file;
    this.#fatal = fatal;
  }

  get failed(): boolean {
    return this.#failed;
  }

  error(code: string, message: string, line?: number): void {
    this.#failed = true;
    this.all.push({ severity: "error", code, message, file: this.#file, line });
  }

  warn(code: string, message: string, line?: number): void {
    if (this.#fatal.includes(code)) this.error(code, message, line);
    else this.all.push({ severity: "warning", code, message, file: this.#file, line });
  }
}

export function isError(problem: ScaffoldProblem): boolean {
  return problem.severity === "error";
}

/** The message behind its place: `budget.yaml:12: …`. */
export function locatedMessage({ file, line, message }: ScaffoldProblem): string {
  if (file === undefined) return line === undefined ? message : `line ${line}: ${message}`;
  return `${file}${line === undefined ? "" : `:${line}`}: ${message}`;
}

/** Throws the first error, if there is one. */
export function throwFirstError(problems: readonly ScaffoldProblem[]): void {
  const errors = problems.filter(isError);
  const [first] = errors;
  if (!first) return;
  const more = errors.length > 1 ? ` (${errors.length - 1} more; \`cip validate\` lists all.)` : "";
  throw new CipError(first.code, locatedMessage(first) + more, { file: first.file, line: first.line });
}
