import { type Evaluator, LoggerSink, MemorySink, MockProvider, OpenTelemetrySink, type TelemetrySink } from "@cip/core";
import { metrics, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { expect, it, onTestFinished, vi } from "vitest";
import { cipWithOneScaffold } from "./support/one-scaffold.js";

const RULES = { prohibitedIndicators: { advice: ["i recommend"] } };

function setUp(telemetry: TelemetrySink, reply: string | Error = "Fine secret. I recommend secret. Bye.") {
  return cipWithOneScaffold(RULES, { telemetry, provider: new MockProvider({ replies: [reply] }) });
}

it("tells of each step of a request, and holds none of its text or data", async () => {
  const sink = new MemorySink();
  const quoting: Evaluator = {
    name: "quoting",
    unit: "answer",
    start: () => ({ check: (reason) => ({ action: "flag", reason }) }),
  };
  const policy = "be concise, must include secret, secret nonsense";
  const { response } = await setUp(sink).run("secret", {
    dataContext: { secret: "secret" },
    policy,
    evaluators: [quoting],
  });
  expect(sink.events).toMatchObject([
    { type: "policy", source: expect.stringContaining("constraint:"), unrecognized: 1 },
    { type: "selection", scaffoldId: "only", selectionMode: "default" },
    { type: "model_call", provider: "mock", usage: response.usage, finishReason: "stop", streamed: false },
    { type: "intervention", rule: "advice", action: "redacted" },
    { type: "intervention", rule: "quoting", action: "flagged" },
    { type: "request", finishReason: "stop" },
  ]);
  expect(new Set(sink.events.map(({ requestId }) => requestId)).size).toBe(1);
  expect(JSON.stringify(sink.events)).not.toContain("secret");
});

it("tells of a reader who left, and keeps only the latest events", async () => {
  const sink = new MemorySink({ maxEvents: 2 });
  for await (const _ of setUp(sink).stream("hi")) break;
  expect(sink.events).toMatchObject([
    { type: "model_call", finishReason: "cancelled" },
    { type: "request", finishReason: "cancelled" },
  ]);
});

it.each([() => JSON.parse(""), () => Promise.reject(new Error("down"))])("survives a failing sink", async (emit) => {
  expect((await setUp({ emit }, "Fine.").run("hi")).response.content).toBe("Fine.");
});

it("logs lines of JSON to stderr", async () => {
  const error = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => error.mockRestore());
  await setUp(new LoggerSink(), "Fine.").run("hi");
  expect(error.mock.calls.map(([line]) => JSON.parse(line).type)).toEqual(["selection", "model_call", "request"]);
});

it("reports spans and metrics to the OpenTelemetry SDK", async () => {
  const exporter = new InMemorySpanExporter();
  const reader = new (class extends MetricReader {
    protected override async onForceFlush() {}
    protected override async onShutdown() {}
  })();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
  onTestFinished(() => void [trace.disable(), metrics.disable()]);
  const sink = new OpenTelemetrySink({ tracer: trace.getTracer("cip"), meter: metrics.getMeter("cip") });

  const { usage } = (await setUp(sink).run("hi")).response;
  await expect(setUp(sink, new Error("down")).run("hi")).rejects.toThrow();

  const spans = exporter.getFinishedSpans();
  expect(spans.slice(0, 4).map(({ name }) => name)).toEqual([
    "cip.selection",
    "chat mock",
    "cip.intervention",
    "cip.request",
  ]);
  expect(spans[1]!.kind).toBe(SpanKind.CLIENT);
  expect(spans[1]!.attributes).toMatchObject({
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": "mock",
    "gen_ai.request.model": "mock",
    "gen_ai.usage.output_tokens": usage.outputTokens,
    "gen_ai.response.finish_reasons": ["stop"],
  });
  expect([spans[5]!.status.code, spans[5]!.attributes["error.type"]]).toEqual([SpanStatusCode.ERROR, "provider_error"]);

  const collected = (await reader.collect()).resourceMetrics.scopeMetrics[0]!.metrics;
  const points = (name: string) => collected.find(({ descriptor }) => descriptor.name === name)?.dataPoints;
  expect(points("gen_ai.client.inference.usage.input_tokens")).toMatchObject([{ value: usage.inputTokens }]);
  expect(points("gen_ai.client.inference.operation.output_tokens")).toMatchObject([
    { value: { sum: usage.outputTokens } },
  ]);
  expect(points("gen_ai.client.inference.duration")).toHaveLength(2);
  expect(points("cip.interventions")).toMatchObject([{ value: 1, attributes: { "cip.intervention.rule": "advice" } }]);
});
