import { expect, it } from "vitest";
import { ThinkFilter, withoutThinking } from "./think-filter.js";

it.each([
  ["<think>Is it 5? No.</think>\n\nIt is 4.", "It is 4."],
  ["\n<THINK>a</THINK> One.<thinking>b</think>c</thinking> Two.", "\nOne. Two."],
  ["One. <think>It never ends", "One. "],
  ["I think 3 <4 and a<b, so <thin", "I think 3 <4 and a<b, so <thin"],
])("takes the reasoning out of %j, however it is cut", (reply, expected) => {
  for (const size of [1, 2, 5, 100]) {
    const filter = new ThinkFilter();
    let text = "";
    for (let at = 0; at < reply.length; at += size) text += filter.push(reply.slice(at, at + size));
    expect(text + filter.end()).toBe(expected);
  }
});

it("takes reasoning whose opening tag is missing out of a whole reply", () => {
  expect(withoutThinking("Is it 5? No.\n</think>\n\nIt is 4.")).toBe("It is 4.");
});
