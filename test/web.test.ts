import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { CipError, type Provider } from "@cip/core";
import { GroundedCIP } from "cip-feed";
import { type AnswerEvent, answerEvents, answerResponse, readAnswer } from "cip-feed/web";
import type { BrowserContextOptions } from "playwright-core";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { axeViolations, hasChromium, launchChromium } from "./support/chromium.js";
import { HOSTILE_TEXTS } from "./support/feed-documents.js";
import { ledger, scriptedCip } from "./support/ledger.js";
import { root } from "./support/workspace.js";

const REPLY = "Rent came to 2,410.20. Food came to 731.55.";

async function eventsOf(response: Response) {
  const events: AnswerEvent[] = [];
  for await (const event of readAnswer(response)) events.push(event);
  return events;
}

function respond(setup: Parameters<typeof scriptedCip>[0], options?: Parameters<typeof answerResponse>[1]) {
  const grounded = new GroundedCIP(scriptedCip(setup).cip);
  const dataContext = ledger.map((row) => ({ ...row, iban: "DE02120300000000202051" }));
  return answerResponse((web) => grounded.stream("What did it cost?", { ...web, dataContext }), options);
}

describe("a response", () => {
  it("holds the text, receipts, rows and gaps, and nothing that was withheld or is private", async () => {
    const onResult = vi.fn();
    const response = respond({ replies: [REPLY], config: { privateFields: ["iban"] } }, { onResult });
    expect(response.headers.get("content-type")).toContain("text/event-stream");
    expect(await response.clone().text()).not.toMatch(/731\.55|DE0212|Help\./);

    const events = await eventsOf(response);
    const texts = events.filter((event) => event.type === "text");
    const [figure] = texts[0]!.figures;
    expect(texts[0]!.text.slice(figure!.start, figure!.end)).toBe("2,410.20");
    expect(figure).toMatchObject({ checked: true, receipt: expect.stringContaining("Rent") });
    expect(events[0]).toMatchObject({
      type: "rows",
      id: figure!.rows,
      rows: [{ date: "2026-04-01" }, { date: "2026-03-01" }],
    });
    expect(texts.flatMap(({ gaps }) => gaps)).toHaveLength(1);
    expect(events.at(-1)).toEqual({ type: "done" });

    const [result] = onResult.mock.calls[0]!;
    expect(texts.map(({ text }) => text).join("")).toBe(result.plainContent);
    expect(answerEvents(result)).toContainEqual(expect.objectContaining({ text: result.plainContent }));
  });

  it("gives a failure's code to the consumer, and its message to the server", async () => {
    const error = new CipError("provider_overloaded", "secret detail", { retryable: true });
    const failing = () => {
      throw error;
    };
    const onError = vi.fn();
    expect(await eventsOf(answerResponse(failing, { onError }))).toEqual([
      { type: "error", code: "provider_overloaded", retryable: true },
    ]);
    expect(onError).toHaveBeenCalledWith(error);
  });

  it("cancels a model that says nothing once the reader has gone", async () => {
    let signal: AbortSignal | undefined;
    const provider: Provider = {
      name: "silent",
      generate: () => Promise.reject(),
      async *stream(request) {
        signal = request.signal;
        yield { type: "text", text: "Let me see. One" };
        await once(signal!, "abort");
      },
    };
    for await (const event of readAnswer(respond({ provider }))) if (event.type === "text") break;
    await vi.waitFor(() => expect(signal?.aborted).toBe(true), { timeout: 10_000 });
  });

  it.each([
    [new Response("busy", { status: 503 }), "http_503"],
    [new Response('data: {"type":"progress"}\n\n'), "connection_lost"],
    [new Response("data: <html>\n\n"), "connection_lost"],
  ])("that fails or ends early is read as an error", async (response, code) => {
    expect((await eventsOf(response)).at(-1)).toEqual({ type: "error", code, retryable: true });
  });
});

it("the example's route handler answers", async () => {
  const script = `const { POST } = await import("./web-route.mjs");
    const request = new Request("http://127.0.0.1/", { method: "POST", body: '{"question":"where is my money going?"}' });
    console.log(await (await POST(request)).text());`;
  const options = { cwd: join(root, "examples"), env: {} };
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], options);
  expect(stdout).toMatch(/8,700\.00.*"type":"breakdown".*"type":"done"/s);
});

describe("cip playground --web", () => {
  let url: string;
  beforeAll(async () => {
    const args = ["playground", "--web", "--data", "examples/data/transactions.csv"];
    const child = spawn(process.execPath, ["packages/cip-feed/bin/cip.js", ...args], { cwd: root, env: {} });
    url = String((await once(child.stdout, "data"))[0]).trim();
    return () => void child.kill();
  });

  it.each([
    [200, {}],
    [403, { Host: "other.example" }],
    [403, { Origin: "https://other.example" }],
    [400, { "Content-Type": "text/plain" }],
  ])("answers %i to a question with the headers %j", async (status, headers) => {
    const asked = request(`${url}ask`, { method: "POST", headers: { "Content-Type": "application/json", ...headers } });
    const [response] = await once(asked.end('{"conversation":"a","question":"hello"}'), "response");
    expect(response.resume().statusCode).toBe(status);
  });

  describe.skipIf(!hasChromium)("in Chromium", () => {
    async function open(options: BrowserContextOptions = {}) {
      const browser = await launchChromium();
      onTestFinished(() => browser.close());
      const page = await browser.newPage(options);
      await page.goto(url);
      return page;
    }

    it.each([
      ["light", 1100],
      ["dark", 340],
    ] as const)("answers with receipts that open by keyboard, %s at %i pixels", async (colorScheme, width) => {
      const page = await open({ colorScheme, viewport: { width, height: 800 } });
      await page.fill("input", "where is my money going?");
      await page.keyboard.press("Enter");
      await page.waitForSelector(".chart");
      const rent = page.getByRole("button", { name: /8,700\.00/ });
      await rent.focus();
      await page.keyboard.press("Enter");
      expect(await page.innerText(".receipt")).toMatch(/Checked.*Money out for Rent.*6 rows.*Latest rows.*1450/s);
      expect(await rent.getAttribute("aria-expanded")).toBe("true");
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
      await page.keyboard.press("Escape");
      expect(await page.locator(".receipt").count()).toBe(0);
    });

    it("keeps text as text, marks gaps, and keeps the reader's place while more arrives", async () => {
      const page = await open();
      const hostile = `${HOSTILE_TEXTS.join("\n\n")}\n\n![a](/pixel) [b](javascript:alert(1)) [c](https://example.com/"onclick=x)`;
      const figure = { start: 6, end: 8, checked: false, receipt: hostile, rows: "r" };
      const first: AnswerEvent[] = [
        { type: "rows", id: "r", rows: [{ [hostile]: hostile }] },
        { type: "text", text: "About 12. [gap]\n\n", figures: [figure], gaps: [{ start: 10, end: 15 }] },
      ];
      const bar = { id: "E1", label: hostile, amount: hostile, value: 1 };
      const rest: AnswerEvent[] = [
        { type: "text", text: hostile, figures: [], gaps: [] },
        { type: "breakdown", breakdown: { title: hostile, isSeries: true, bars: [bar] } },
        { type: "error", code: "failed", retryable: true },
      ];
      await page.evaluate(`document.querySelector("main").append(Object.assign(document.createElement("cip-answer"), {
        answer: (async function* () {
          yield* ${JSON.stringify(first)};
          await new Promise((resolve) => { window.goOn = resolve; });
          yield* ${JSON.stringify(rest)};
        })(),
      }))`);
      await page.click(".figure.unchecked");
      await page.evaluate("goOn()");
      await page.waitForSelector(".status.failed");
      expect(await page.innerText(".figure:focus")).toBe("12");
      expect(await page.innerText(".receipt strong")).toBe("Nobody checked this figure");
      expect(await page.innerText(".gap")).toBe("[gap]");
      const active = 'cip-answer :is(script, img, [onerror], [onclick], [href^="javascript"])';
      expect(await page.locator(active).count()).toBe(0);
    });
  });
});
