// What a query on `ledgerRows` means, written for reading and not for speed. It shares no code with the engine.
import Big from "big.js";

const KEY_WORDS = { sum: "total", avg: "average", min: "lowest", max: "highest" };
const KEY_ENDS = {
  "amount * pieces": "amount_pieces",
  "received - spent": "received_minus_spent",
  "rating / pieces": "rating_per_pieces",
  "ceil(rating - 2)": "ceil_rating_minus_2",
  "floor(rating - 2)": "floor_rating_minus_2",
  "round(amount)": "round_amount",
};
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const LABELS = { "CAFÉ NOIR": "Café Noir", "corner  bakery": "Corner Bakery", ПЕКАРНЯ: "Пекарня" };

const isMoney = (name) => /spent|received|amount/.test(name);
const isDate = (name) => /^(at|booked)/.test(name);
const plain = (text) =>
  `${text}`.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace("ł", "l").replace("ß", "ss");

function withDerived(row, clock) {
  const sign = row.amount === null ? null : row.category === "Transfer" ? "transfer" : row.amount < 0 ? "out" : "in";
  const flow = { declined: "failed", pending: "pending" }[row.status] ?? sign;
  const [spent, received] = [flow === "out" ? -row.amount : null, flow === "in" ? row.amount : null];
  return {
    ...{ ...row, flow, spent, received },
    merchant: LABELS[row.merchant] ?? row.merchant,
    at: row.at && clock.format(new Date(row.at)).replace(" ", "T"),
    "amount * pieces": row.amount === null || row.pieces === null ? null : +Big(row.amount).times(row.pieces),
    "ceil(rating - 2)": row.rating === null ? null : Math.ceil(row.rating) - 2,
    "floor(rating - 2)": row.rating === null ? null : Math.floor(row.rating) - 2,
    "round(amount)": row.amount === null ? null : +Big(row.amount).round().plus(0),
    "received - spent": spent === null ? received : -spent,
    "rating / pieces": row.rating === null || !row.pieces ? null : +Big(row.rating).div(row.pieces).round(12),
  };
}

function cell(row, field) {
  const [column, part] = field.split(":");
  const value = row[column];
  if (!part || value === null) return value;
  const day = new Date(value.slice(0, 10));
  const sinceMonday = (day.getUTCDay() + 6) % 7;
  return {
    year: value.slice(0, 4),
    quarter: `${value.slice(0, 4)}-Q${Math.floor(day.getUTCMonth() / 3) + 1}`,
    month: value.slice(0, 7),
    week: new Date(+day - sinceMonday * 86_400_000).toISOString().slice(0, 10),
    day: value.slice(0, 10),
    weekday: WEEKDAYS[sinceMonday],
    hour: Number(value.slice(11, 13)),
  }[part];
}

function holds(value, { field, op, value: wanted }) {
  if (op === "empty" || op === "not_empty") return (value === null) === (op === "empty");
  if (op === "ne" || op === "not_in") return !holds(value, { field, op: "in", value: wanted });
  if (value === null) return false;
  if (op === "contains") return plain(value).includes(plain(wanted));
  const orders = [wanted].flat().map((bound) => {
    if (typeof value === "number") return Math.sign(value - Number(bound));
    const own = isDate(field) ? value.slice(0, bound.length) : value;
    return compare(plain(own), plain(bound));
  });
  const [order] = orders;
  const between = Math.min(...orders) <= 0 && Math.max(...orders) >= 0;
  return {
    eq: order === 0,
    in: orders.includes(0),
    gt: order > 0,
    gte: order >= 0,
    lt: order < 0,
    lte: order <= 0,
    between,
  }[op];
}

const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const partsOf = (measure) => /^(\w+)(?:\((.*)\))?$/.exec(measure).slice(1);

function keyOf(name) {
  if (!name.includes("(")) return name.split(":").at(-1);
  const [op, of] = partsOf(name);
  return `${KEY_WORDS[op] ?? op}_${KEY_ENDS[of] ?? keyOf(of)}`;
}

function measureOf(rows, measure, skipsUnsettled) {
  const [op, of] = partsOf(measure);
  if (!of) return rows.length;
  const isCounted = (row) => !(skipsUnsettled && isMoney(of) && op !== "distinct" && /failed|pending/.test(row.flow));
  const values = rows
    .filter(isCounted)
    .map((row) => cell(row, of))
    .filter((value) => value !== null)
    .sort(compare);
  if (op === "count" || op === "distinct") return op === "count" ? values.length : new Set(values).size;
  if (op === "min" || op === "max") return values.at(op === "min" ? 0 : -1) ?? null;
  const sum = (some) => some.reduce((total, value) => total.plus(value), Big(0));
  if (op === "sum") return +sum(values);
  if (values.length === 0) return null;
  return op === "avg"
    ? +sum(values).div(values.length)
    : +sum([values[(values.length - 1) >> 1], values[values.length >> 1]]).div(2);
}

function groupsOf(rows, fields) {
  const groups = new Map();
  for (const row of rows) {
    const key = JSON.stringify(fields.map((field) => cell(row, field)));
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()];
}

function sorted(items, terms, valueIn) {
  const sortKey = (item, name) => {
    const value = valueIn(item, name);
    return value === null || typeof value === "number"
      ? value
      : name.endsWith(":weekday")
        ? WEEKDAYS.indexOf(value)
        : plain(value);
  };
  return items.toSorted((a, b) => {
    for (const term of terms) {
      const [x, y] = [a, b].map((item) => sortKey(item, term.replace(/^-/, "")));
      const order = x === null || y === null ? (x === null) - (y === null) : compare(x, y) * (term[0] === "-" ? -1 : 1);
      if (order !== 0) return order;
    }
    return 0;
  });
}

/** The fields that the result's blocks must have, in their order. `null` is a field that a block must not have. */
export function plainQuery(data, query, timeZone = "UTC") {
  const { where = [], group_by: groupBy = [], having = [], order_by: orderBy = [] } = query;
  const limit = query.limit ?? 20;
  const clock = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" });
  const rows = data
    .map((row) => withDerived(row, clock))
    .filter((row) => where.every((test) => holds(cell(row, test.field), test)));
  if (rows.length === 0) return [{ count: 0 }];
  const measures = [...new Set([...(query.measures ?? []), ...having.map(({ field }) => field)])];
  const isDirection = ({ op, value }) => op === "eq" && (value === "out" || value === "in");
  const namesFlow = [...where.filter((test) => !isDirection(test)).map(({ field }) => field), ...groupBy].some(
    (field) => /flow|status/.test(field),
  );
  const valueIn = (own, name) => (groupBy.includes(name) ? cell(own[0], name) : measureOf(own, name, !namesFlow));
  const fieldsOf = (own, names) => ({
    count: own.length,
    ...Object.fromEntries(names.map((name) => [keyOf(name), valueIn(own, name)])),
  });

  const compared =
    measures.length > 0
      ? [...measures.filter((name) => !/^(count|distinct)/.test(name)), ...groupBy]
      : orderBy.slice(0, 1);
  const isDivided = compared.some(isMoney);
  const parts = sorted(groupsOf(rows, isDivided ? ["currency"] : []), ["-size", "currency"], (own, name) =>
    name === "size" ? own.length : own[0].currency,
  );
  return parts.flatMap((part) => {
    const head = { ...fieldsOf(part, measures), ...(isDivided && { currency: part[0].currency }) };
    if (measures.length === 0) {
      const records = sorted(part, orderBy.length > 0 ? orderBy : ["booked"], cell).slice(0, limit);
      return [
        { ...head, shown: records.length },
        ...records.map(({ id, spent, received, flow, at }) => ({ record_id: id, spent, received, flow, at })),
      ];
    }
    if (groupBy.length === 0) return [head];
    const groups = groupsOf(part, groupBy).filter((own) =>
      having.every((test) => holds(valueIn(own, test.field), test)),
    );
    const size = measures.find((name) => !/^m..\((at|booked)/.test(name)) ?? "count";
    const shown = sorted(groups, orderBy.length > 0 ? orderBy : [...groupBy.filter(isDate), `-${size}`], valueIn).slice(
      0,
      limit,
    );
    const labelsOf = (own) =>
      Object.fromEntries(groupBy.map((field) => [keyOf(field), cell(own[0], field) ?? "(none)"]));
    return [
      { ...head, groups: groups.length, shown: shown.length },
      ...shown.map((own) => ({ ...fieldsOf(own, measures), ...labelsOf(own) })),
    ];
  });
}
