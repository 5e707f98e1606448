import type { AnswerEvent, TextSpan } from "./answer-event.js";
import { type AnswerSoFar, type AnswerWords, answerHtml, receiptHtml } from "./answer-html.js";

const FRAME =
  '<div class="prose" dir="auto"></div><p class="status" role="status"></p><div class="spoken" aria-live="polite"></div>';

/** Draws one answer into a shadow root as its events arrive, and opens a figure's receipt under its paragraph. */
export class AnswerView {
  readonly #root: ShadowRoot;
  readonly #words: AnswerWords;
  readonly #answer: AnswerSoFar = { text: "", figures: [], gaps: [], rows: new Map(), breakdowns: [] };
  #open: string | undefined;

  constructor(root: ShadowRoot, words: AnswerWords) {
    this.#root = root;
    this.#words = words;
    root.innerHTML = FRAME;
    const prose = this.#part("prose");
    prose.addEventListener("click", ({ target }) => {
      const figure = (target as Element).closest<HTMLElement>(".figure")?.dataset.figure;
      if (figure !== undefined) this.#showReceipt(figure === this.#open ? undefined : figure);
    });
    prose.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.#button(this.#open)?.focus();
      this.#showReceipt(undefined);
    });
    this.#part("status").textContent = words.working;
  }

  add(event: AnswerEvent): void {
    const answer = this.#answer;
    const status = this.#part("status");
    if (event.type === "rows") answer.rows.set(event.id, event.rows);
    else if (event.type === "progress") status.textContent = this.#words.working;
    else if (event.type === "done") status.textContent = "";
    else if (event.type === "error") {
      status.textContent = this.#words.failed;
      status.classList.add("failed");
    } else if (event.type === "breakdown") {
      answer.breakdowns.push(event.breakdown);
      this.#draw();
    } else if (event.type === "text") {
      const offset = answer.text.length;
      const moved = <Span extends TextSpan>(span: Span): Span => ({
        ...span,
        start: span.start + offset,
        end: span.end + offset,
      });
      answer.figures.push(...event.figures.map(moved));
      answer.gaps.push(...event.gaps.map(moved));
      answer.text += event.text;
      status.textContent = "";
      this.#draw();
      // The answer is drawn anew each time, so only this region tells a screen reader what is new.
      this.#part("spoken").textContent = event.text.replace(/[*_#|`\\]+|-{3,}/g, " ");
    }
  }

  #part(name: string): HTMLElement {
    return this.#root.querySelector(`.${name}`) as HTMLElement;
  }

  #button(figure: string | undefined): HTMLElement | null {
    return this.#root.querySelector(`[data-figure="${figure}"]`);
  }

  /** Keeps the reader's place: the focus, and the receipt that is open. */
  #draw(): void {
    const focused = (this.#root.activeElement as HTMLElement | null)?.dataset.figure;
    this.#part("prose").innerHTML = answerHtml(this.#answer);
    this.#showReceipt(this.#open);
    this.#button(focused)?.focus();
  }

  #showReceipt(index: string | undefined): void {
    this.#root.querySelector(".receipt")?.remove();
    this.#button(this.#open)?.setAttribute("aria-expanded", "false");
    this.#open = index;
    const [button, figure] = [this.#button(index), this.#answer.figures[Number(index)]];
    if (!button || !figure) return;
    button.setAttribute("aria-expanded", "true");
    const rows = this.#answer.rows.get(figure.rows ?? "");
    const receipt = `<div class="receipt" part="receipt">${receiptHtml(figure, rows, this.#words)}</div>`;
    button.closest("p, h2, h3, h4, h5, h6, pre, .wide")?.insertAdjacentHTML("afterend", receipt);
    this.#part("spoken").textContent =
      `${figure.checked ? this.#words.checked : this.#words.notChecked}. ${figure.receipt ?? ""}`;
  }
}
