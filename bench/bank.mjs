// A made-up bank customer, questions on their data, and a scripted model that answers them with one tool step.
import { bundledScaffolds, CIP, GroundedCIP } from "../packages/cip-feed/dist/index.js";

const SHOPS = {
  Groceries: ["Green Basket", "Hill Market", "Daily Foods"],
  Dining: ["Corner Bakery", "Noodle House", "Pizza Yard"],
  Transport: ["City Transit", "Quick Fuel"],
  Shopping: ["Book Nook", "Tool Shed", "Shoe Loft"],
  Health: ["Elm Pharmacy"],
};
const MERCHANTS = Object.entries(SHOPS).flatMap(([category, names]) => names.map((name) => [category, name]));
const MONTHS = ["January", "February", "March", "April", "May"];
export const NOW = "2026-06-30";

/** Eighteen months of payments. */
export function transactions(count) {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const days = Array.from({ length: 546 }, (_, day) => new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10));
  return Array.from({ length: count }, (_, row) => {
    const [category, merchant] = random(60) === 0 ? ["Income", "Payroll"] : MERCHANTS[random(MERCHANTS.length)];
    const amount = category === "Income" ? 2850 : -(150 + random(9000)) / 100;
    return { date: days[Math.floor((row / count) * days.length)], merchant, category, amount, currency: "USD" };
  });
}

const is = (field, value) => ({ field, op: "eq", value });
const spent = (id) => `$\{{${id}.total_spent}}`;

/** Each has the query that a model would send, and its answer given the ids of the result's blocks. */
export const QUESTIONS = MERCHANTS.flatMap(([category, merchant], index) => {
  const month = MONTHS[index % MONTHS.length];
  const inMonth = is("date", `2026-0${MONTHS.indexOf(month) + 1}`);
  return [
    {
      question: `How much did I spend at ${merchant} in ${month}?`,
      query: { where: [is("merchant", merchant), inMonth], measures: ["sum(spent)", "avg(spent)"] },
      answer: ([head]) =>
        `You spent ${spent(head)} at ${merchant} in ${month}. That was {{${head}.count}} purchases, at an average of $\{{${head}.average_spent}}. Ask me if you would like to see them one by one.`,
    },
    {
      question: `What were my biggest ${category.toLowerCase()} payments in ${month}?`,
      query: { where: [is("category", category), inMonth], order_by: ["-spent"], limit: 3 },
      answer: ([, ...records]) =>
        `Here is what stands out in ${month}.\n\n${records.map((id) => `- {{${id}.merchant}}: $\{{${id}.spent}} on {{${id}.date}}`).join("\n")}\n\nTell me if one of them looks wrong.`,
    },
    {
      question: `Has my spending at ${merchant} changed from month to month this year?`,
      query: {
        where: [is("merchant", merchant), is("date", "2026")],
        group_by: ["date:month"],
        measures: ["sum(spent)"],
      },
      answer: ([head, ...groups]) =>
        `You have spent ${spent(head)} at ${merchant} this year.\n\n| Month | Spent |\n|---|---|\n${groups.map((id) => `| {{${id}.month}} | ${spent(id)} |`).join("\n")}`,
    },
  ];
});

/** The ids of a tool result's blocks, which start its lines. */
export const idsIn = (result) => [...result.matchAll(/^\W*(E\d+)/gm)].map(([, id]) => id);

/** Text in pieces of about a token. */
export const tokensOf = (text) => text.match(/.{1,4}/gs);

/** A provider that answers `QUESTIONS`. `watch` may have `onRequest(request)`, and `pace(token)` to wait before each. */
export function scriptedModel(watch = {}) {
  const finish = { model: "scripted", finishReason: "stop", usage: { inputTokens: 0, outputTokens: 0 }, warnings: [] };
  async function* stream(request) {
    watch.onRequest?.(request);
    const asked = request.messages.findLast(({ role, parts }) => role === "user" && !parts).content;
    const { query, answer } = QUESTIONS.find(({ question }) => asked.includes(question));
    const result = request.messages.at(-1).parts?.find(({ type }) => type === "tool_result");
    if (!result) {
      yield { type: "finish", ...finish, parts: [{ type: "tool_call", id: "1", name: "query", input: query }] };
      return;
    }
    for (const token of tokensOf(answer(idsIn(result.content)))) {
      if (watch.pace) await watch.pace(token);
      yield { type: "text", text: token };
    }
    yield { type: "finish", ...finish };
  }
  return { name: "scripted", takesTools: true, stream, generate: () => Promise.reject(new Error("Stream instead.")) };
}

export async function assistant(watch) {
  return new GroundedCIP(await CIP.fromDirectory(bundledScaffolds("personal_finance"), scriptedModel(watch)));
}

/** Streams one answer, and fails unless all of it was released. */
export async function ask(grounded, { question }, dataContext, onChunk) {
  for await (const event of grounded.stream(question, { dataContext, now: NOW })) {
    if (event.type === "chunk") onChunk?.(event);
    else if (event.result.removed.length > 0 || event.result.figures.length === 0) {
      throw new Error(`The answer to "${question}" was not released whole: ${event.result.plainContent}`);
    }
  }
}
