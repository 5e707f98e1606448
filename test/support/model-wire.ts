/** A reply in no vendor's terms. */
export interface WireReply {
  text: string;
  finish: "stop" | "length" | "refusal";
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

const STOP_REASONS = { stop: "end_turn", length: "max_tokens", refusal: "refusal" };
const message = (model: string) => ({ id: "msg_1", type: "message", role: "assistant", model, stop_sequence: null });

export const anthropicWire: Wire = {
  whole: (model, { text, finish, usage }) => ({
    ...message(model),
    content: text ? [{ type: "text", text }] : [],
    stop_reason: STOP_REASONS[finish],
    ...(usage && { usage: { input_tokens: usage.input, output_tokens: usage.output } }),
  }),
  opening: (model, { usage }) =>
    event("message_start", {
      message: {
        ...message(model),
        content: [],
        stop_reason: null,
        ...(usage && { usage: { input_tokens: usage.input, output_tokens: 1 } }),
      },
    }) + event("content_block_start", { index: 0, content_block: { type: "text", text: "" } }),
  piece: (_model, text) => event("content_block_delta", { index: 0, delta: { type: "text_delta", text } }),
  closing: (_model, { finish, usage }) =>
    event("content_block_stop", { index: 0 }) +
    event("message_delta", {
      delta: { stop_reason: STOP_REASONS[finish], stop_sequence: null },
      ...(usage && { usage: { output_tokens: usage.output } }),
    }) +
    event("message_stop"),
  errorBody: (error) => ({ type: "error", error }),
  errorEvent: (error) => event("error", { error }),
};

const completion = (model: string, object: string) => ({ id: "chatcmpl-1", object, created: 1, model });
const chunk = (model: string, delta: object, finish_reason: string | null = null) =>
  data({ ...completion(model, "chat.completion.chunk"), choices: [{ index: 0, delta, finish_reason }] });
const finishReason = ({ finish }: WireReply) => (finish === "length" ? "length" : "stop");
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
      { index: 0, message: { role: "assistant", ...said(reply.text, reply) }, finish_reason: finishReason(reply) },
    ],
    ...tokens(reply),
  }),
  opening: (model, reply) => chunk(model, { role: "assistant", ...said("", reply) }),
  piece: (model, text, reply) => chunk(model, said(text, reply)),
  closing: (model, reply, usageWasAsked) =>
    [
      chunk(model, {}, finishReason(reply)),
      usageWasAsked && reply.usage
        ? data({ ...completion(model, "chat.completion.chunk"), choices: [], ...tokens(reply) })
        : "",
      "data: [DONE]\n\n",
    ].join(""),
  errorBody: (error) => ({ error }),
  errorEvent: (error) => data({ error }),
};
