import { flatMap } from "@cip-feed/text";
import type { Block } from "../evidence/model.js";
import { hasCue } from "../reading/clauses.js";
import { quotationsIn, textsOf } from "../reading/quotations.js";
import type { Fault, Rule } from "./rule.js";

export const quotation: Rule = {
  name: "quotation",
  objectsTo: "A quotation that is not in the evidence word for word.",
  examples: [
    {
      evidence: [
        {
          type: "quote",
          fields: { speaker: "Marta", text: "We can't promise delivery before June, but we will waive the fee." },
        },
      ],
      valid: [
        'Marta said they "can’t promise delivery… but we will waive the fee" [E001].',
        'It is a "goodwill" gesture [E001].',
      ],
      invalid: ['She said they "will refund the order" [E001].'],
    },
  ],

  // Quotation marks also set off terms and irony, so it takes a speaker or a likeness to call it a misquotation.
  checkStatement(statement) {
    const { wording, cited, above, grounds } = statement;
    return flatMap(quotationsIn(statement), ({ start, end, from, terms, source, isIn, isBlock }): Fault | [] => {
      const { title, summary = "", claims } = grounds.doc;
      if (source || [grounds.question.text, title, summary, ...claims.map(({ text }) => text)].some(isIn)) return [];
      const blocks =
        cited.length > 0 ? cited : flatMap(terms, (term) => grounds.index.blocksByTerm.get(term)?.slice(0, 4) ?? []);
      const shareOf = (block: Block | undefined): number =>
        terms.filter((term) => block?.terms.has(term)).length / (terms.length || 1);
      const [nearest] = blocks.toSorted((a, b) => shareOf(b) - shareOf(a));
      const isSpoken = hasCue(wording, { from: 0, to: from }, "speech") || (above[0]?.allCues.has("speech") ?? false);
      const isOfSpeech = cited.some(
        ({ evidence, provenance }) => evidence.type === "quote" && provenance.kind !== "passage",
      );
      const isSure = isBlock
        ? terms.length > 3 && shareOf(nearest) >= 0.6
        : cited.length > 0
          ? isOfSpeech ||
            (terms.length > 1 && (isSpoken || (shareOf(nearest) >= 0.5 && nearest?.provenance.kind !== "passage")))
          : isSpoken && terms.length > 2 && shareOf(nearest) < 0.75;
      const expected = nearest && textsOf(nearest).toSorted((a, b) => b[1].length - a[1].length)[0]?.[0];
      return isSure
        ? { at: { start, end }, code: "altered_quote", reason: "is not in the evidence word for word", expected }
        : [];
    });
  },
};
