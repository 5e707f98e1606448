// Thirty model-written questions on examples/data. Plain code here works out each right figure, apart from the product.
import { readFileSync } from "node:fs";

export const NOW = "2026-06-30";
export const FILES = { bank: "examples/data/transactions.csv", labs: "examples/data/lab-results.csv" };

const rows = readFileSync(new URL(`../../${FILES.bank}`, import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => /^(.+?),"?(.+?)"?,(\w+),(-?[\d.]+),USD/.exec(line))
  .map(([, date, merchant, category, amount]) => ({ date, merchant, category, amount: Number(amount) }));

/** The sizes of the payments out whose merchant or category holds `name`, between two dates or months. */
function paid(name = "", from = "2026-01", to = from === "2026-01" ? NOW : from) {
  return rows
    .filter(({ merchant, category, amount }) => amount < 0 && (merchant.includes(name) || category === name))
    .filter(({ date }) => date >= from && date.slice(0, to.length) <= to)
    .map(({ amount }) => -amount);
}
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const spent = (...filter) => sum(paid(...filter));
const earned = (month) =>
  sum(rows.filter(({ date, amount }) => amount > 0 && date.startsWith(month)).map(({ amount }) => amount));

/** `figures` must all be in the answer. Where there are none, the data cannot answer, and no amount may be made up. */
export const QUESTIONS = [
  { question: "how much did I spend on groceries in March?", figures: [spent("Groceries", "2026-03")] },
  { after: "how much on dining in February?", question: "and in April?", figures: [spent("Dining", "2026-04")] },
  { question: "what did I spend last month?", figures: [spent("", "2026-05")] },
  { question: "how much has gone to Wren Street this year?", figures: [spent("Wren Street")] },
  { question: "how many cab rides did I take?", figures: [paid("Hopalong").length] },
  { question: "what's my average bill at Larkfield Market?", figures: [spent("Larkfield") / paid("Larkfield").length] },
  { question: "what was my biggest purchase, apart from rent?", figures: [537] },
  { question: "show my last 3 transactions", figures: [125, 20.98] },
  { question: "did the streaming service get more expensive?", figures: [13.99, 15.99] },
  { question: "what do my subscriptions cost a month now?", figures: [spent("Subscriptions", "2026-06")] },
  { question: "coffee in May versus June?", figures: [spent("Coffee", "2026-05"), spent("Coffee", "2026-06")] },
  {
    question: "how much more did I spend on groceries than on dining?",
    figures: [spent("Groceries") - spent("Dining")],
  },
  { question: "what share of my spending is rent?", figures: [(100 * spent("Rent")) / spent()] },
  { question: "how much did I earn in April?", figures: [earned("2026-04")] },
  { question: "how much was left over in February?", figures: [earned("2026-02") - spent("", "2026-02")] },
  { question: "what did I spend from 10 to 20 May?", figures: [spent("", "2026-05-10", "2026-05-20")] },
  { question: "what was that $486.20 charge?", figures: [486.2] },
  {
    question: "how many grocery trips were over $80?",
    figures: [paid("Groceries").filter((amount) => amount > 80).length],
  },
  { question: "what would a year of my gym cost?", figures: [39 * 12] },
  { question: "if my rent rose 4%, what would I pay a month?", figures: [1450 * 1.04] },
  { question: "what was my highest power bill?", figures: [Math.max(...paid("Brightfen"))] },
  { question: "what did utilities cost in the second quarter?", figures: [spent("Utilities", "2026-04", "2026-06")] },
  { question: "¿Cuánto gasté en transporte en mayo?", figures: [spent("Transport", "2026-05")] },
  { question: "Wie viel habe ich insgesamt für Reisen ausgegeben?", figures: [spent("Travel")] },
  { question: "how much did I spend on gambling?", figures: [] },
  { question: "what is my credit score?", figures: [] },
  { data: "labs", question: "what is my latest LDL?", figures: [117] },
  { data: "labs", question: "how much has my vitamin D risen since September?", figures: [36.2 - 18.4] },
  { data: "labs", question: "which of my latest results are out of range?", figures: [117] },
  { data: "labs", question: "what was my HbA1c in January?", figures: [5.7] },
];
