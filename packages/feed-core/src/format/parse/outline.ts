import { unescapeText } from "../../document/escapes.js";
import { setOwn } from "../../document/records.js";
import { partNamed } from "../../document/vocabulary.js";
import type { Paragraph } from "./syntax.js";

/** Sorts the prose outside blocks into the head, the findings, and sections that a person added. */
export class Outline {
  /** The first notice, title, byline and summary above the body. */
  readonly head: Partial<Record<"notice" | "h1" | "byline" | "summary", Paragraph>> = {};
  /** The findings, still escaped. */
  readonly findings: { text: string; offset: number }[] = [];
  readonly sections: Record<string, string> = {};
  readonly #isHtml: boolean;
  #region: "head" | "findings" | "other" = "head";
  #pending = "";

  constructor(isHtml: boolean) {
    this.#isHtml = isHtml;
  }

  add(paragraph: Paragraph): void {
    const { kind, text, source, offset } = paragraph;
    if (this.#takeAsHead(paragraph)) return;
    const part = kind === "h2" ? partNamed(this.#isHtml ? unescapeText(text) : text) : undefined;
    if (kind === "h1" || kind === "h2") this.#region = part === "findings" ? "findings" : "other";
    if (part) {
      this.reach(part);
    } else if (this.#region === "findings" && kind !== "h3" && kind !== "aside") {
      this.reach(`F${this.findings.length + 1}`);
      this.findings.push({ text: this.#isHtml ? text : source.trim(), offset });
    } else {
      this.#pending += source;
    }
  }

  /** Notes a claim or evidence block. Prose after evidence is no finding, even where its heading is missing. */
  reachBlock(id: string, isEvidence: boolean): void {
    this.reach(id);
    if (isEvidence || this.#region === "head") this.#region = "other";
  }

  /** Files the prose that has gathered as standing before `place`. */
  reach(place: string): void {
    if (this.#pending === "") return;
    this.addSection(place, this.#pending.trim());
    this.#pending = "";
  }

  addSection(place: string, text: string): void {
    setOwn(this.sections, place, Object.hasOwn(this.sections, place) ? `${this.sections[place]}\n\n${text}` : text);
  }

  #takeAsHead(paragraph: Paragraph): boolean {
    const { kind } = paragraph;
    if (kind !== "notice" && kind !== "h1" && kind !== "byline" && kind !== "summary") return false;
    const isInPlace = kind === "notice" ? this.#region !== "findings" : this.#region === "head";
    if (!isInPlace || this.head[kind]) return false;
    this.head[kind] = paragraph;
    return true;
  }
}
