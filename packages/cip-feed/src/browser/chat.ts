// The script of the playground's page.
import { type AnswerElement, defineAnswerElement } from "../web/answer-element.js";

defineAnswerElement();

const conversation = crypto.randomUUID();
const form = document.querySelector("form") as HTMLFormElement;
const input = form.querySelector("input") as HTMLInputElement;
const turns = document.querySelector("#turns") as HTMLElement;

async function ask(question: string): Promise<void> {
  const asked = Object.assign(document.createElement("p"), {
    className: "question",
    dir: "auto",
    textContent: question,
  });
  const answer = document.createElement("cip-answer") as HTMLElement & AnswerElement;
  turns.append(asked, answer);
  asked.scrollIntoView();
  const headers = { "Content-Type": "application/json" };
  await answer.show(fetch("/ask", { method: "POST", headers, body: JSON.stringify({ conversation, question }) }));
  asked.scrollIntoView({ behavior: "smooth" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const question = input.value.trim();
  input.value = "";
  if (question !== "") void ask(question);
});
