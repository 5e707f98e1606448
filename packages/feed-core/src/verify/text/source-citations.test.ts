import type Anthropic from "@anthropic-ai/sdk";
import type OpenAI from "openai";
import { describe, expect, it } from "vitest";
import { evidenceFromSources } from "../../passages/evidence-from-sources.js";
import type { Source } from "../../passages/source.js";
import { readCitations } from "./citations.js";
import { citedText } from "./cited-reply.js";
import { sourceNamesOf } from "./source-names.js";

const sources: Source[] = [
  { text: "Returns take 45 days.", id: "docs/policy.md", title: "Returns policy" },
  { text: "A wire costs $25.", id: "file-abc", url: "https://bank.example/fees" },
  "Rides cost $3.",
  { text: "Helmets are free.", title: "Terms, 2025" },
];
const doc = evidenceFromSources(sources);

function idsIn(text: string, { evidence } = doc) {
  const resolver = { resolve: () => undefined, isData: () => false, sources: sourceNamesOf(evidence) };
  return readCitations(text, resolver).map(({ ids }) => ids.join(" "));
}

describe("a citation of a source", () => {
  it.each([
    ["[2]", ["E002"]],
    ["[1][3]", ["E001", "E003"]],
    ["[1, 3]", ["E001 E003"]],
    ["[1-3]", ["E001 E002 E003"]],
    ["[^2]", ["E002"]],
    ["[[2]](https://elsewhere.example)", ["E002"]],
    ["(Passage 2)", ["E002"]],
    ["(see passages 1 and 3)", ["E001 E003"]],
    ["[Source 4]", ["E004"]],
    ["[Source 1, Source 2]", ["E001 E002"]],
    ["[doc3]", ["E003"]],
    ["According to passage 3,", ["E003"]],
    ["[policy.md, p. 17]", ["E001"]],
    ["(policy.md)", ["E001"]],
    ["(Source: Returns policy)", ["E001"]],
    ["[Returns policy, Warranty]", ["E001"]],
    ["[Terms, 2025]", ["E004"]],
    ["[the fees](https://bank.example/fees?utm_source=openai)", ["E002"]],
    ["【4:0†policy.md】", ["E001"]],
    ["【4:0†source】", ["E004 E001"]],
    ["【9:12†source】", ["E001 E002 E003 E004"]],
    ["[E002]", ["E002"]],
  ])("%s names its blocks", (mark, ids) => expect(idsIn(`It is so ${mark}.`)).toEqual(ids));

  it.each([
    ["[9]", "[9]"],
    ["[1, 9]", "E001 [9]"],
    ["[other.pdf, p. 2]", "[other.pdf]"],
    ["[Source: The Times]", "[The Times]"],
  ])("%s names a source that is not there", (mark, ids) => expect(idsIn(mark)).toEqual([ids]));

  it.each(["(2)", "[2024]", "[$25]", "[1,250.50]", "(Returns policy)", "[sic]", "sources 30% of it", "(a) [x] done"])(
    "%s is none",
    (text) => expect(idsIn(text)).toEqual([]),
  );

  it("is no figure and cites nothing where the source is only spoken of", () => {
    expect(idsIn("Passages 1 and 2 do not say.")).toEqual([""]);
  });

  it("goes by the ids where they are numbers", () => {
    const numbered = evidenceFromSources([
      { id: 5, text: "One." },
      { id: 1, text: "Two." },
    ]);
    expect(idsIn("[1] [5] [2] [Source #1]", numbered)).toEqual(["E002", "E001", "[2]", "E001"]);
  });

  it("is not looked for in answers from data", () => expect(readCitations("[2] (Passage 1)")).toEqual([]));
});

describe("citedText", () => {
  it("marks Anthropic's citation blocks", () => {
    const where = { cited_text: "", file_id: null, start_char_index: 0, end_char_index: 9 };
    const content: Anthropic.Message["content"] = [
      { type: "thinking", thinking: "Perhaps 99.", signature: "" },
      { type: "text", text: "A ride is ", citations: null },
      {
        type: "text",
        text: "$3",
        citations: [{ type: "char_location", document_index: 2, document_title: null, ...where }],
      },
      { type: "text", text: ". ", citations: null },
      {
        type: "text",
        text: "You have 45 days.\n",
        citations: [{ type: "char_location", document_index: 7, document_title: "Returns policy", ...where }],
      },
    ];
    const message = { type: "message", role: "assistant", content } as Anthropic.Message;
    expect(citedText(message, doc)).toBe("A ride is $3 [Source #3]. You have 45 days. [Source #1]\n");
    expect(citedText(content, doc)).toBe(citedText(message, doc));
  });

  it("marks the annotations of an OpenAI response, never inside a figure", () => {
    const part: OpenAI.Responses.ResponseOutputText = {
      type: "output_text",
      text: "A wire costs $25.50. Returns take 45 days.",
      annotations: [
        { type: "file_citation", file_id: "file-zzz", filename: "policy.md", index: 42 },
        { type: "file_citation", file_id: "file-abc", filename: "fees.pdf", index: 15 },
      ],
    };
    const output: OpenAI.Responses.Response["output"] = [
      { type: "message", id: "m", role: "assistant", status: "completed", content: [part] },
    ];
    expect(citedText({ output } as OpenAI.Responses.Response, doc)).toBe(
      "A wire costs $25.50 [Source #2]. Returns take 45 days. [Source #1]",
    );
  });

  it("marks a chat completion's annotation of a page that is no source", () => {
    const url_citation = { start_index: 0, end_index: 8, title: "Odds [new]", url: "https://odds.example" };
    const message: OpenAI.ChatCompletionMessage = {
      role: "assistant",
      content: "It is $4.",
      refusal: null,
      annotations: [{ type: "url_citation", url_citation }],
    };
    const text = citedText({ choices: [{ message }] } as OpenAI.ChatCompletion, doc);
    expect(idsIn(text)).toEqual(["[Odds new]"]);
  });

  it("replaces the marks of an Assistants message", () => {
    const annotation = {
      text: "【4:0†source】",
      start_index: 9,
      end_index: 21,
      file_citation: { file_id: "file-abc" },
    };
    const content: OpenAI.Beta.Threads.Message["content"] = [
      {
        type: "text",
        text: { value: "It is $25【4:0†source】.", annotations: [{ type: "file_citation", ...annotation }] },
      },
    ];
    expect(citedText(content, doc)).toBe("It is $25 [Source #2].");
  });

  it.each([undefined, 5, {}, [{ type: "tool_use" }]])("refuses %j", (reply) => {
    expect(() => citedText(reply as never, doc)).toThrow(/must be a string/);
  });
});
