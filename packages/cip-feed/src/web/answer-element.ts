import type { AnswerEvent } from "./answer-event.js";
import { type AnswerWords, ENGLISH } from "./answer-html.js";
import { ANSWER_STYLE } from "./answer-style.js";
import { AnswerView } from "./answer-view.js";
import { readAnswer } from "./read-answer.js";

/** A response of `answerResponse`, or its events. */
export type AnswerSource = Response | Promise<Response> | AsyncIterable<AnswerEvent> | Iterable<AnswerEvent>;

/** What `<cip-answer>` has beside the members of any element. */
export interface AnswerElement {
  /** Shows an answer in place of the last one. Resolves when it has ended. */
  show(source: AnswerSource): Promise<void>;
  /** Setting it calls `show`, for frameworks that bind properties. */
  answer: AnswerSource | undefined;
}

/** Settings of `defineAnswerElement`. */
export interface AnswerElementOptions {
  /** Default `"cip-answer"`. */
  readonly name?: string;
  /** Texts in place of the English ones. */
  readonly words?: Partial<AnswerWords>;
}

/** Registers the element that shows a grounded answer. It does nothing on a server, or a second time. */
export function defineAnswerElement({ name = "cip-answer", words }: AnswerElementOptions = {}): void {
  if (typeof customElements === "undefined" || customElements.get(name)) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(ANSWER_STYLE);

  customElements.define(
    name,
    class extends HTMLElement implements AnswerElement {
      readonly #root = this.attachShadow({ mode: "open" });
      #source: AnswerSource | undefined;

      connectedCallback(): void {
        this.#root.adoptedStyleSheets = [sheet];
        // A property that was set before the element was defined hides the setter.
        const early = Object.getOwnPropertyDescriptor(this, "answer");
        if (early && Reflect.deleteProperty(this, "answer")) this.answer = early.value;
      }

      get answer(): AnswerSource | undefined {
        return this.#source;
      }

      set answer(source: AnswerSource | undefined) {
        if (source && source !== this.#source) void this.show(source);
      }

      async show(source: AnswerSource): Promise<void> {
        this.#source = source;
        const view = new AnswerView(this.#root, { ...ENGLISH, ...words });
        const isEvents = Symbol.asyncIterator in source || Symbol.iterator in source;
        for await (const event of isEvents ? source : readAnswer(source)) {
          if (this.#source !== source) return;
          view.add(event);
        }
      }
    },
  );
}
