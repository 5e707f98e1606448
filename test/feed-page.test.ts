import { evidenceFromData, FeedDocument, parse } from "@feed/core";
import { GroundedCIP } from "cip-feed";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { axeViolations, hasChromium, launchChromium } from "./support/chromium.js";
import { boilerReport, HOSTILE_TEXTS } from "./support/feed-documents.js";
import { ledger, scriptedCip } from "./support/ledger.js";

function answerPage() {
  const rows = Array.from({ length: 300 }, (_, n) => ({
    category: ["Rent", "Food", "Fuel"][n % 3],
    amount: [30, 12, 5][n % 3],
    ref: `R${n}`,
  }));
  const { evidence } = evidenceFromData(rows, { title: "Spending" });
  const [rent, food, fuel] = ["Rent", "Food", "Fuel"].map(
    (name) => evidence.find(({ fields }) => fields.category === name)!.id,
  );
  const text = `- Rent came to **3,000** [${rent}]\n- Rent and Food together came to 4,200 [${rent}, ${food}]\n\n| Category | Total |\n|---|---|\n| Fuel [${fuel}] | 731 |`;
  const doc = new FeedDocument({
    title: "Spending",
    answer: { text, options: { question: "Where does it go?" }, claims: [] },
  });
  for (const block of evidence) doc.addEvidence(block);
  doc.addFinding(text);
  return doc;
}

describe.skipIf(!hasChromium)("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(doc: FeedDocument, options: BrowserContextOptions = {}) {
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.setContent(doc.render("html"));
    return { page, requests };
  }

  it.each([
    ["report", "light", 1200],
    ["report", "dark", 340],
    ["answer", "light", 340],
    ["answer", "dark", 1200],
  ] as const)("the %s page passes axe and fits, %s at %i pixels", async (kind, colorScheme, width) => {
    const { page, requests } = await open(kind === "report" ? boilerReport() : answerPage(), {
      colorScheme,
      viewport: { width, height: 800 },
    });
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
    expect(requests).toEqual([]);
  });

  it("a citation previews its evidence on hover and on focus, and leads to it", async () => {
    const { page } = await open(boilerReport());
    const previews = () => page.locator(".preview:visible").allInnerTexts();
    expect(await previews()).toEqual([]);
    await page.keyboard.press("Tab");
    expect(await previews()).toEqual([expect.stringContaining("214 °C")]);
    await page.hover('a[href="#E002"]');
    expect((await previews()).at(-1)).toContain("163 °C");
    await page.click('a[href="#E002"]');
    expect(await page.innerText(":target")).toContain("South boiler");
    expect(await page.innerText("body")).toMatch(/^AI INGESTION NOTICE/);
  });

  it("an answer shows its figures' results, its bars, and the other blocks on demand", async () => {
    const doc = answerPage();
    const { page } = await open(doc);
    expect(await page.innerText(".answer li .figure.supported")).toBe("3,000");
    expect(await page.textContent(".answer .figure.derived .preview")).toMatch(/3,?000(\.00)? \+ 1,?200/);
    expect(await page.innerText(".answer td .figure.failed")).toBe("731");
    expect(await page.innerText(".verdict")).toMatch(/failed the check.*Not checked/s);
    expect(await page.locator(".bar").count()).toBe(3);
    expect(await page.locator(".finding:visible, .evidence:visible").count()).toBe(3);
    await page.check("#show-all");
    expect(await page.locator(".evidence:visible").count()).toBe(doc.evidence.length);
    expect(parse(await page.content())).toEqual(doc);
  });

  it("a grounded answer shows each receipt on hover, tap and focus, its gap, and months as a series", async () => {
    const { cip } = scriptedCip({ replies: ["In March it was 1,265.20. In April it was 1,245.30. A fee was 731.55."] });
    const { document } = await new GroundedCIP(cip).run("And by month?", { dataContext: ledger, now: "2026-06-30" });
    const { page } = await open(document, { hasTouch: true });
    const figure = page.locator(".figure", { hasText: "1,265.20" });
    for (const action of ["hover", "tap", "focus"] as const) {
      await figure[action]();
      expect(await page.locator(".preview:visible").allInnerTexts()).toEqual([
        expect.stringContaining("1–31 March 2026, 2 rows"),
      ]);
      await page.click("h1");
    }
    expect(await page.locator(".answer .gap").count()).toBe(1);
    expect(await page.innerText(".verdict")).toMatch(/Withheld\s+1 part/);
    expect(await page.locator(".series .label").allInnerTexts()).toEqual(["Mar 2026", "Apr 2026"]);
    expect(await page.content()).not.toContain("731.55");
    expect(await axeViolations(page)).toEqual([]);
  });

  it("a figure that nobody checked is not marked as checked", async () => {
    const answer = { text: "Descaling costs $1,240.50 [E003]. Such boilers last 25 years.", options: {}, claims: [] };
    const { page } = await open(boilerReport({ grounding: "open", answer }));
    expect(await page.locator(".figure.supported").count()).toBe(1);
    expect(await page.innerText(".verdict")).toMatch(
      /1 figure that the evidence does not confirm.*Nobody checked\s+25 years/s,
    );
  });

  it("a full stop stays on the line of the citation or figure before it, at any width", async () => {
    const text = "Descaling the north boiler costs $1,240.50 [E003]. All in all, descaling costs $1,240.50.";
    const { page } = await open(boilerReport({ answer: { text, options: {}, claims: [] } }));
    const strays = await page.evaluate(() => {
      const answer = document.querySelector(".answer") as HTMLElement;
      const marks = [...answer.querySelectorAll(".cite, .figure")];
      const closing = marks.filter((mark) => mark.nextSibling?.textContent?.startsWith("."));
      const widths = Array.from({ length: 500 }, (_, step) => 150 + step);
      return closing.map((mark) =>
        widths.filter((width) => {
          answer.style.width = `${width}px`;
          const stop = new Range();
          stop.setStart(mark.nextSibling!, 0);
          stop.setEnd(mark.nextSibling!, 1);
          return stop.getBoundingClientRect().left < mark.getBoundingClientRect().left + 1;
        }),
      );
    });
    expect(strays).toEqual([[], []]);
  });

  it("no text becomes an element", async () => {
    const text = HOSTILE_TEXTS.join("\n\n");
    const doc = boilerReport({
      title: text,
      summary: text,
      metadata: { [text]: text },
      sections: { end: text },
      answer: { text, options: { question: text }, claims: [] },
    });
    doc.addClaim({ text, decision: text, evidence: [doc.addEvidence({ fields: { [text]: text }, note: text }).id] });
    doc.addFinding(text);
    const { page, requests } = await open(doc);
    expect(await page.locator('script, img, [onerror], [href^="javascript"]').count()).toBe(0);
    expect(await page.textContent("h1")).toBe(text);
    expect(requests).toEqual([]);
  });
});
