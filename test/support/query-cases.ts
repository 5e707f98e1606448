// Made-up rows and random queries on them, for the tests that hold one way of running a query against another.
import fc from "fast-check";

export const COLUMNS = {
  id: "id",
  booked: "date",
  at: "date",
  merchant: "category",
  category: "category",
  status: "status",
  amount: { role: "amount", spending: "negative" },
  currency: "currency",
  online: "text",
  pieces: "quantity",
  rating: "level",
} as const;

// The commonest spelling of each label stands first, and more than once.
const MERCHANTS = [
  ...[
    "Café Noir",
    "Café Noir",
    "Café Noir",
    "CAFÉ NOIR",
    "Cafe Noir",
    "Corner Bakery",
    "Corner Bakery",
    "Corner Bakery",
  ],
  ...["corner  bakery", "Łódź Bahn", "Straße 7", "Пекарня", "Пекарня", "Пекарня", "ПЕКАРНЯ", "50% O'Neil_", null],
];
const CATEGORIES = ["Dining", "Groceries", "Rent", "Salary", "Transfer", null];
const STATUSES = [...Array(6).fill("completed"), "declined", "pending"];
const HOUR = 3_600_000;

/** Rows around a new year and a change of the clocks, with gaps in most columns. */
export function ledgerRows(count: number, seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const pick = <Item>(items: Item[]) => items[below(items.length)]!;
  return Array.from({ length: count }, (_, row) => {
    const time = Date.parse("2025-12-20") + below(110 * 48) * (HOUR / 2);
    return {
      id: `T${10_000 + row}`,
      booked: new Date(time + below(3) * 24 * HOUR).toISOString().slice(0, 10),
      at: below(15) === 0 ? null : new Date(time).toISOString(),
      merchant: pick(MERCHANTS),
      category: pick(CATEGORIES),
      status: pick(STATUSES),
      amount: below(25) === 0 ? null : ((below(4) === 0 ? 1 : -1) * (below(3) === 0 ? 1010 : 1 + below(20_000))) / 100,
      currency: pick(["USD", "USD", "USD", "EUR"]),
      online: below(2) === 0,
      pieces: below(8) === 0 ? null : below(6),
      rating: below(6) === 0 ? null : below(5000) / 1000,
    };
  });
}

const one = fc.constantFrom;
const day = one(
  "2025",
  "2026",
  "2026-01",
  "2026-03",
  "2025-12-29",
  "2026-01-01",
  "2026-02-14",
  "2026-03-29",
  "2026-04-05",
);
const number = one(-50, -10.1, 0, 2, "3", 2.5, 10.1, "10.105", 99.999);

function conditionsOn(field: fc.Arbitrary<string>, value: fc.Arbitrary<unknown>, isOrdered: boolean) {
  return fc.oneof(
    fc.record({ field, op: one("eq", "ne", ...(isOrdered ? ["gt", "gte", "lt", "lte"] : ["contains"])), value }),
    fc.record({ field, op: one("in", "not_in", ...(isOrdered ? ["between"] : [])), value: fc.tuple(value, value) }),
  );
}

const condition = fc.oneof(
  conditionsOn(
    one("merchant"),
    one("cafe noir", "BAKERY", "Corner Bakery", "lodz bahn", "strasse 7", "пекарня", "0% o'", "nowhere"),
    false,
  ),
  conditionsOn(one("category"), one("dining", "Rent", "Transfer"), false),
  fc.record({ field: one("flow"), op: one("eq", "ne"), value: one("out", "in", "transfer", "failed") }),
  fc.record({ field: one("online"), op: one("eq", "ne"), value: fc.boolean() }),
  conditionsOn(one("amount", "spent", "received", "pieces", "rating"), number, true),
  conditionsOn(one("booked", "at"), day, true),
  conditionsOn(one("at:month", "booked:month"), one("2025-12", "2026-01", "2026-03"), true),
  fc.record({ field: one("at:hour"), op: one("eq", "ne", "lt", "gte"), value: one(0, 2, "5", 23) }),
  fc.record({
    field: one("booked:weekday", "at:weekday"),
    op: one("in", "not_in"),
    value: fc.constant(["Saturday", "Sunday"]),
  }),
  fc.record({ field: one("merchant", "at", "spent", "rating", "at:month"), op: one("empty", "not_empty") }),
);

const GROUPS = ["merchant", "category", "flow", "status", "online", "pieces", "spent", "currency", "booked"];
const PARTS = ["year", "quarter", "month", "week", "day", "weekday"].flatMap((part) => [
  `booked:${part}`,
  `at:${part}`,
]);
const NUMBERS = [
  "spent",
  "received",
  "amount",
  "pieces",
  "rating",
  "amount * pieces",
  "received - spent",
  "rating / pieces",
  "ceil(rating - 2)",
  "floor(rating - 2)",
  "round(amount)",
];
const measure = fc.oneof(
  one(
    "count",
    "min(booked)",
    "max(at)",
    "distinct(merchant)",
    "distinct(at:day)",
    "distinct(amount)",
    "count(rating)",
    "count(merchant)",
  ),
  fc.tuple(one("sum", "avg", "min", "max", "median"), one(...NUMBERS)).map(([op, of]) => `${op}(${of})`),
);
const signed = (name: fc.Arbitrary<string>) => fc.tuple(one("", "-"), name).map((parts) => parts.join(""));
const where = fc.array(condition, { maxLength: 2 });
const limit = one(null, 0, 1, 3, 100);
const measures = fc.uniqueArray(measure, { minLength: 1, maxLength: 3 });

const grouped = fc
  .record({
    where,
    limit,
    measures,
    group_by: fc.oneof(fc.tuple(one(...GROUPS, ...PARTS, "at:hour")), fc.tuple(one(...GROUPS), one(...PARTS))),
  })
  .chain((query) =>
    fc
      .record({
        order_by: fc.array(signed(one(...query.group_by, ...query.measures)), { maxLength: 2 }),
        having: fc.array(
          fc.record({ field: one("count", "sum(pieces)"), op: one("gt", "lte"), value: one(1, 4, 20) }),
          { maxLength: 1 },
        ),
      })
      .map((rest) => ({ ...query, ...rest })),
  );

/** A call of the `query` tool on `ledgerRows`, and the time zone of its request. */
export const anyQuery = fc.record({
  timeZone: one(undefined, "Europe/Berlin", "America/Los_Angeles", "Asia/Kathmandu"),
  query: fc.oneof(
    { weight: 3, arbitrary: grouped },
    { weight: 1, arbitrary: fc.record({ where, measures }) },
    {
      weight: 1,
      arbitrary: fc.record({
        where,
        limit,
        order_by: fc.array(signed(one("booked", "at", "spent", "merchant", "rating")), { maxLength: 2 }),
      }),
    },
  ),
});
