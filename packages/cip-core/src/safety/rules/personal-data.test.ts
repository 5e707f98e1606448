import { describe, expect, it } from "vitest";
import { Guard } from "../guard.js";

const guard = new Guard({ personalData: ["email", "phone", "card", "iban", "ssn"] });
const MASKS = { email: "email", phone: "phone", card: "card", iban: "IBAN", ssn: "SSN" };

const DATA: Record<keyof typeof MASKS, string[]> = {
  email: [
    "Ask «kim.o'neil+x@mail.example.co.uk».",
    "Ask _«kim@example.org»_ or so",
    "Ask '«kim\\_lee@example.org»'",
    "请联系«kim@example.org»获取帮助。",
    "«ｋｉｍ＠ｅｘａｍｐｌｅ．ｏｒｇ»",
    "«jo\u200bsé@bücher.de»",
    "Пишите «иван@пример.рф»",
  ],
  phone: [
    "It is «(415) 555-2671».",
    "It is «415.555.2671», or so",
    "It is **«1-800-555-0199»**",
    "It is «415\u2011555\u20112671»",
    "It is «+1 (415) 555-2671».",
    "It is «+14155552671».",
    "It is «+44 20 7946 0958».",
    "It is «+44 (0)20 7946 0958».",
    "It is «+33 6 12 34 56 78».",
    "It is «+34 612 345 678».",
    "It is «+91 98765 43210».",
    "It is «+7 495 123-45-67».",
    "It is «020 7946 0958».",
    "It is «07700 900123».",
    "C'est le «06 12 34 56 78».",
    "番号は«０９０－１２３４－５６７８»です。",
    "请打«138 0013 8000»。",
    "Call «4155552671» today",
    "Call «555-0123» today",
  ],
  card: [
    "Card «4111-1111-1111-1111» 12/26",
    "In 2026 «5555 5555 5555 4444» 123 expired",
    "Use «378282246310005».",
    "Use «3782 822463 10005».",
    "Use «4111 1111\n1111 1111».",
    "Use «4111\u00a01111\u00a0**1111**\u00a01111».",
    "البطاقة «٤١١١ ١١١١ ١١١١ ١١١١»",
    "The card for order «4111111111111111»",
    "La tarjeta del pedido «4111111111111111»",
  ],
  iban: ["Pay «DE89 3704 0044 0532 0130 00» by May", "Pay «GB82WEST12345698765432».", "Pay «be68 5390 0754 7034» then"],
  ssn: ["It is «219-09-9999».", "It is «219 09 9999».", "Your SSN is «219099999»."],
};

describe.each(Object.entries(DATA))("%s", (kind, texts) => {
  it.each(texts)("is masked in %j", async (marked) => {
    const text = marked.replace(/[«»]/g, "");
    const { content, guardrailFlags, halted } = await guard.check(text, { onViolation: "halt" });
    const span = { start: marked.indexOf("«"), end: marked.indexOf("»") - 1 };
    expect(content).toBe(marked.replace(/«.*»/s, `[${MASKS[kind as keyof typeof MASKS]} removed]`));
    expect([guardrailFlags, halted]).toEqual([[{ kind: "personal_data", rule: kind, action: "masked", span }], false]);
  });
});

it.each([
  "You spent $1,234,567.89, 1 234 567,89 €, €4155552671 and 12.345.678 in all.",
  "Up +12 345 678, +1234567.89, +1 234 567 890 € and +12345678 points this year.",
  "Call it 1 250 000, or call on 2026-03-01, 01.03.2026 or in 2025-2026.",
  "From 01-03-2026 10:30 to 2026-03-01T10:30:00Z, at 1767225600 or 1767225600000.",
  "Order 1234 5678 9012 3456, order #4111111111111111, invoice 415-555-2671 and part A-219-09-9999.",
  "Card 4111 1111 1111 1112 and DE89 3704 0044 0532 0130 01 fail their checks, as do 000-12-3456 and 666-12-3456.",
  "Pi is 3.4111111111111111, the host is 192.168.100.200, and the ISBN is 978-0-306-40615-7.",
  "Totals were 250 300 450 and 2021 2022 2023 2024, in ZIP 94105-1234 or 02134-1234.",
  "Buy 3@4.50, follow @example.org, and install react@18.2.0.",
])("leaves %j alone", async (text) => {
  expect((await guard.check(text)).content).toBe(text);
});

it("masks only the kinds that were asked for", async () => {
  const { content } = await new Guard({ personalData: ["phone"] }).check("kim@example.org, 415-555-2671");
  expect(content).toBe("kim@example.org, [phone removed]");
});
