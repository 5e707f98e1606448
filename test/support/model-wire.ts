/** A reply in no vendor's terms. */
export interface WireReply {
  text: string;
  finish: "stop" | "length" | "refusal";
  /** The vendor's own word, in place of the one for `finish`. */
  finishWord?: string;
  /** Comes before the text, in the vendor's field for it. */
  thinking?: string;
  /** Follow the text. Arguments that are not given as text are sent as JSON; a stream splits them. */
  toolCalls?: { name: string; input: object | string }[];
  /** `null` leaves usage out, as some compatible servers do. */
  usage: { input: number; output: number } | null;
}

/** One vendor's bodies and server-sent events. */
interface Wire {
  whole(model: string, reply: WireReply): object;
  opening(model: string, reply: WireReply): string;
  piece(model: string, text: string, reply: WireReply): string;
  closing(model: string, reply: WireReply, usageWasAsked: boolean): string;
  errorBody(error: object): object;
  errorEvent(error: object): string;
}

const data = (body: object) => `data: ${JSON.stringify(body)}\n\n`;
const event = (type: string, body: object = {}) => `event: ${type}\n${data({ type, ...body })}`;

const inPieces = (text: string) => text.match(/.{1,5}/gsu) ?? [];
const callsOf = ({ toolCalls = [] }: WireReply) =>
  toolCalls.map(({ name, input }, at) => ({
    id: `call_${at + 1}`,
    name,
    input,
    json: typeof input === "string" ? input : JSON.stringify(input),
  }));

const STOP_REASONS = { stop: "end_turn", length: "max_tokens", refusal: "refusal" };
const message = (model: string) => ({ id: "msg_1", type: "message", role: "assistant", model, stop_sequence: null });

const stopReason = ({ finishWord, finish, toolCalls }: WireReply) =>
  finishWord ?? (toolCalls && finish === "stop" ? "tool_use" : STOP_REASONS[finish]);
const streamedBlock = (index: number, content_block: object, deltas: object[]) =>
  event("content_block_start", { index, content_block }) +
  deltas.map((delta) => event("content_block_delta", { index, delta })).join("") +
  event("content_block_stop", { index });
const textIndex = ({ thinking }: WireReply) => (thinking === undefined ? 0 : 2);

export const SIGNATURE = "c2lnbmVk";
export const REDACTED_THINKING = { type: "redacted_thinking", data: "aGlkZGVu" };

export const anthropicWire: Wire = {
  whole: (model, reply) => ({
    ...message(model),
    content: [
      ...(reply.thinking === undefined
        ? []
        : [{ type: "thinking", thinking: reply.thinking, signature: SIGNATURE }, REDACTED_THINKING]),
      ...(reply.text ? [{ type: "text", text: reply.text }] : []),
      ...callsOf(reply).map(({ id, name, input }) => ({ type: "tool_use", id, name, input })),
    ],
    stop_reason: stopReason(reply),
    ...(reply.usage && { usage: { input_tokens: reply.usage.input, output_tokens: reply.usage.output } }),
  }),
  opening: (model, reply) =>
    event("message_start", {
      message: {
        ...message(model),
        content: [],
        stop_reason: null,
        ...(reply.usage && { usage: { input_tokens: reply.usage.input, output_tokens: 1 } }),
      },
    }) +
    (reply.thinking === undefined
      ? ""
      : streamedBlock(0, { type: "thinking", thinking: "", signature: "" }, [
          ...inPieces(reply.thinking).map((thinking) => ({ type: "thinking_delta", thinking })),
          { type: "signature_delta", signature: SIGNATURE },
        ]) + streamedBlock(1, REDACTED_THINKING, [])) +
    event("content_block_start", { index: textIndex(reply), content_block: { type: "text", text: "" } }),
  piece: (_model, text, reply) =>
    event("content_block_delta", { index: textIndex(reply), delta: { type: "text_delta", text } }),
  closing: (_model, reply) =>
    [
      event("content_block_stop", { index: textIndex(reply) }),
      ...callsOf(reply).map(({ id, name, json }, at) =>
        streamedBlock(
          textIndex(reply) + at + 1,
          { type: "tool_use", id, name, input: {} },
          ["", ...inPieces(json)].map((partial_json) => ({ type: "input_json_delta", partial_json })),
        ),
      ),
      event("message_delta", {
        delta: { stop_reason: stopReason(reply), stop_sequence: null },
        ...(reply.usage && { usage: { output_tokens: reply.usage.output } }),
      }),
      event("message_stop"),
    ].join(""),
  errorBody: (error) => ({ type: "error", error }),
  errorEvent: (error) => event("error", { error }),
};

const completion = (model: string, object: string) => ({ id: "chatcmpl-1", object, created: 1, model });
const chunk = (model: string, delta: object, finish_reason: string | null = null) =>
  data({ ...completion(model, "chat.completion.chunk"), choices: [{ index: 0, delta, finish_reason }] });
const finishReason = ({ finishWord, finish, toolCalls }: WireReply) =>
  finishWord ?? (finish === "length" ? "length" : toolCalls ? "tool_calls" : "stop");
const wholeCalls = (reply: WireReply) =>
  reply.toolCalls &&
  callsOf(reply).map(({ id, name, json }) => ({ id, type: "function", function: { name, arguments: json } }));
/** Every call opens, and then their arguments come in turns. */
const callDeltas = (reply: WireReply) => [
  ...callsOf(reply).map(({ id, name }, index) => ({ index, id, type: "function", function: { name, arguments: "" } })),
  ...callsOf(reply)
    .flatMap(({ json }, index) => inPieces(json).map((piece, turn) => ({ index, piece, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ index, piece }) => ({ index, function: { arguments: piece } })),
];
const said = (text: string, { finish }: WireReply) =>
  finish === "refusal" ? { content: null, refusal: text || "I cannot help." } : { content: text, refusal: null };
const tokens = ({ usage }: WireReply) =>
  usage && {
    usage: { prompt_tokens: usage.input, completion_tokens: usage.output, total_tokens: usage.input + usage.output },
  };

export const openaiWire: Wire = {
  whole: (model, reply) => ({
    ...completion(model, "chat.completion"),
    choices: [
      {
        index: 0,
        message: {
          role: "assistant",
          ...said(reply.text, reply),
          reasoning_content: reply.thinking,
          tool_calls: wholeCalls(reply),
        },
        finish_reason: finishReason(reply),
      },
    ],
    ...tokens(reply),
  }),
  opening: (model, reply) =>
    chunk(model, { role: "assistant", ...said("", reply) }) +
    inPieces(reply.thinking ?? "")
      .map((reasoning_content) => chunk(model, { reasoning_content }))
      .join(""),
  piece: (model, text, reply) => chunk(model, said(text, reply)),
  closing: (model, reply, usageWasAsked) =>
    [
      ...callDeltas(reply).map((call) => chunk(model, { tool_calls: [call] })),
      chunk(model, {}, finishReason(reply)),
      usageWasAsked && reply.usage
        ? data({ ...completion(model, "chat.completion.chunk"), choices: [], ...tokens(reply) })
        : "",
      "data: [DONE]\n\n",
    ].join(""),
  errorBody: (error) => ({ error }),
  errorEvent: (error) => data({ error }),
};
