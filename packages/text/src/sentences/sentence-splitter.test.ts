import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Sentence, SentenceSplitter, splitSentences } from "./sentence-splitter.js";

const texts = (sentences: Sentence[]) => sentences.map(({ text }) => text).filter((text) => text !== "");

describe("sentences", () => {
  it.each([
    "Rent is $900.¦ At 4.5% it is $1,250.75.¦ Really?¦ Yes!",
    "Dr. Lee and Mrs. O'Neil saw J. K. Smith of St. Louis.¦ then they left.",
    "Buy U.S. Treasury bills, e.g. Series I, vs. Gold.¦ Not in the U.S.¦ The rest is cash.",
    "Take vitamin D.¦ You may rest.¦ Come at 5 p.m. today, or at 6 p.m.¦ Bring food, drink, etc. and a coat.",
    "See No. 5 and fig. 2.¦ I said no.¦ Fine.¦ It took 5 ms.¦ Ask HR.¦ They know.",
    'He said "stop."¦ "Why?" she asked.¦ **Done.**¦ (Really.)¦ Well... maybe...¦ Next.',
    "Go to example.org/a.b?x=1 now.¦ Write to a.b@c.org.¦ Bye",
    "Am 3. Mai ist es z. B. teuer, bzw. Gold.¦ Gut.",
    "Stand: 3. April, also 4.–5. Mai.¦ Open at 5 p.m. EST or 6 p.m. Monday.¦ You made 12.¦ April had 9.",
    "Heat to 425° F.¦ Combine at 70 degrees F.¦ Bake.",
    "A proﬁt.¦ Bye, profi\u00adt.¦ Bye.",
    "Il a dit « non. »¦ Voilà !¦ ¿Qué tal?¦ Bien.",
    "你好。¦他说：「不行！」¦真的吗？！¦好!¦再见。",
    "「はい。」と言った。¦次です。",
    "यह ठीक है।¦ आगे बढ़ें।¦ هل أنت بخير؟¦ نعم.¦ 좋아요.¦ 다음.¦ Хорошо.¦ Да.",
    "Τι θέλετε;¦ Τίποτα.¦ One; two.",
    "Bu 3. ayda artar.¦ Es sind 5 Mio. Euro.¦ Va a EE. UU. este año.¦ В 2025 г.¦ Я ждал.",
    "قال د. أحمد نعم.¦ ডা. রায় বলেন।¦ Pick Plan B.¦ Costs fall.",
    "Rent is 5.[E001]¦ Food is 6.¹¦ Well done!👩🏽‍🚀¦ Next.",
    "Rent: $900¦\n**Food:** $200\nin all¦\n✅ Cook¦\n🚀 Walk",
    "Today I\nrecommend it¦\n\nNext\r\nline¦\r\n\r\nLast",
    "Title¦\n===¦\nText¦\n| a. B | c |¦\n|---|---|¦\n```js¦\nx¦\n```",
  ])("%j", (marked) => {
    const expected = marked.split("¦").map((part) => part.trim());
    expect(texts(splitSentences(marked.replaceAll("¦", "")))).toEqual(expected);
  });

  it("keeps list, quote and heading marks apart", () => {
    const sentences = splitSentences("## 1. Plan\nDo:\n1. Cook. Eat\n   at home\n  - Walk\n> - Rest\n\n**2. Save**");
    expect(sentences.filter(({ text }) => text).map(({ marker, text }) => [marker, text])).toEqual([
      ["## 1. ", "Plan"],
      ["", "Do:"],
      ["1. ", "Cook."],
      ["", "Eat\n   at home"],
      ["- ", "Walk"],
      ["> - ", "Rest"],
      ["", "**2. Save**"],
    ]);
  });

  it.each(["Rent is stable. ", "Is it 5? ", "It is 5.\n", "你好。", "# Title\n", "No stop\n\n"])(
    "gives %j without waiting for more",
    (text) => {
      const sentences: Sentence[] = [];
      new SentenceSplitter().push(text, sentences);
      expect(texts(sentences)).toHaveLength(1);
    },
  );
});

describe("any text", () => {
  const piece = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...".....!?…。！।     \n\n\n\r\t>-*#|`~_=\"'«»()」と1好𝐀aZ\u00a0") },
    { weight: 4, arbitrary: fc.constantFrom("Dr", "etc", "U.S", "No", "The", "am 3", "```", "---", "word", "1. ") },
    {
      weight: 2,
      arbitrary: fc.constantFrom("αβ;", "[E1", "]", "🚀", "Rent: ", "**", "a) ", "1、", "Plan B", "د", "²"),
    },
    {
      weight: 1,
      arbitrary: fc.constantFrom(..." x.-`\n>").chain((one) => fc.nat(450).map((count) => one.repeat(count))),
    },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
  );
  const text = fc.array(piece, { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));
  const numRuns = Number(process.env.FUZZ_RUNS ?? 1500);

  it("is split without loss, and alike however it is cut", () => {
    const property = fc.property(text, fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }), (whole, sizes) => {
      const sentences: Sentence[] = [];
      const splitter = new SentenceSplitter();
      for (let at = 0, turn = 0; at < whole.length; turn++) {
        const size = sizes[turn % sizes.length]!;
        splitter.push(whole.slice(at, at + size), sentences);
        at += size;
      }
      splitter.end(sentences);
      expect(sentences).toEqual(splitSentences(whole));
      expect(sentences.map(({ gap, marker, text }) => gap + marker + text).join("")).toBe(whole);
      expect(sentences.every(({ text, start }) => whole.startsWith(text, start))).toBe(true);
    });
    fc.assert(property, { seed: 6, numRuns });
  });
});
