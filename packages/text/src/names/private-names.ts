import { remembered } from "../words/remembered.js";

import { isValueKey, valuePairsIn } from "./value-pairs.js";

const NAME_DEPTH = 3;
const REMEMBERED_KEYS = 10_000;
const LONGEST_NAME = 200;

const ABBREVIATIONS: ReadonlyMap<string, string> = new Map([
  ...["no", "nos", "num", "nr", "nbr", "#", "numbers"].map((short) => [short, "number"] as const),
  ...["acct", "acc", "accnt", "ac"].map((short) => [short, "account"] as const),
]);

/** Identifiers that go by several names. These are private also at the end of a longer name: "Customer SSN". */
const IDENTIFIERS = [
  "ssn, ssn number, social security, social security number, soc sec number, ss number",
  "account number, a c number, kontonummer, konto number, rekeningnummer, numero de compte, numero de cuenta",
  "card number, cc number, kartennummer, kreditkartennummer, numero de carte, numero de tarjeta",
  "iban, iban number, iban code, international bank account number",
  "routing number, aba number, routing transit number",
  "sort code, sorting code",
  "cvv, cvv2, cvc, cvc2, card security code, card verification value, card verification code",
  "tax id, tax id number, tax number, taxpayer id, tax identification number, taxpayer identification number",
  "date of birth, dob, birth date, birthday, geburtsdatum, date de naissance, fecha de nacimiento",
  "medical record number, mrn",
  "nhs number",
  "patient name, patient s name, name of patient, patient full name, patient first name, patient last name",
  "insurance id, insurance number",
  "password, passwd, pwd",
  "phone, phone number, telephone, telephone number, tel number, mobile number",
  "email, email address",
];

let identifiers: ReadonlyMap<string, string> | undefined;

/** The identifier that joined words name, by its first name. */
function identifierOf(joined: string): string | undefined {
  identifiers ??= new Map(
    IDENTIFIERS.flatMap((line) => {
      const names = line.replaceAll(" ", "").split(",");
      return names.map((name) => [name, names[0] as string] as const);
    }),
  );
  return identifiers.get(joined) ?? identifiers.get(joined.replace(/(?:no|num|nr)$/, "number"));
}

function wordsOf(name: string): string[] {
  const spaced = name.slice(0, LONGEST_NAME).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const bare = spaced.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return bare.toLowerCase().match(/[\p{L}\p{N}\p{M}]+|#/gu) ?? [name];
}

/** The forms under which a name is compared: without case or separators, and with its abbreviations written out. */
const formsOf = remembered((name): readonly string[] => {
  const words = wordsOf(name);
  const full = words.map((word) => ABBREVIATIONS.get(word) ?? word).join("");
  return [words.join(""), identifierOf(full) ?? full];
}, LONGEST_NAME);

/** The identifiers that the parts of a name end in, as in "Partner IBAN" and "IBAN/BBAN (masked)". */
const identifiersIn = remembered((name): readonly string[] => {
  return [name, ...name.slice(0, LONGEST_NAME).split(/[/(]/)].flatMap((part) => {
    const words = wordsOf(part).map((word) => ABBREVIATIONS.get(word) ?? word);
    return words.flatMap((_, at) => identifierOf(words.slice(at).join("")) ?? []);
  });
}, LONGEST_NAME);

/** Tells which keys and column names a list of private fields means, as people type them. */
export class PrivateNames {
  readonly #fields: ReadonlySet<string>;
  /** For a dotted field, its last key with the keys that it may lie under. */
  readonly #parents = new Map<string, string[]>();
  /** Rows repeat their keys, so each is judged once. A set names the parents under which a key is private. */
  readonly #verdicts = new Map<string, boolean | ReadonlySet<string>>();

  constructor(fields: readonly string[]) {
    this.#fields = new Set(fields.flatMap(formsOf));
    for (const field of fields) {
      const [key, parent] = field.split(".").reverse();
      if (!key || !parent) continue;
      for (const form of formsOf(key)) this.#parents.set(form, [...this.#parentsOf([form]), ...formsOf(parent)]);
    }
  }

  /** `under` is the nearest key above: "customer.name" matches a `name` only below `customer`. */
  has(key: string, under = ""): boolean {
    let verdict = this.#verdicts.get(key);
    if (verdict === undefined) {
      verdict = this.#judge(key);
      if (this.#verdicts.size < REMEMBERED_KEYS) this.#verdicts.set(key, verdict);
    }
    if (typeof verdict === "boolean") return verdict;
    const parents = verdict;
    return [under, under.slice(under.lastIndexOf(".") + 1)].flatMap(formsOf).some((form) => parents.has(form));
  }

  /** Whether a cell names a private field. It may do so in a list, or in an object such as `{ text: "SSN" }`. */
  isNamedBy(cell: unknown, under = "", depth = 0): boolean {
    if (typeof cell === "string") {
      return cell.length <= LONGEST_NAME && cell.split(", ").some((name) => this.has(name, under));
    }
    if (typeof cell !== "object" || cell === null || depth === NAME_DEPTH) return false;
    return Object.values(cell).some((inner) => this.isNamedBy(inner, under, depth + 1));
  }

  /** The keys of a record like `{ name: "Account No", value: "…" }` that hold the value of a private name. */
  valueKeysIn(record: Readonly<Record<string, unknown>>, under = ""): string[] {
    const isNamed = (name: string, value: string): boolean =>
      (typeof record[name] === "string" || (isValueKey(value) && !isValueKey(name))) &&
      this.isNamedBy(record[name], under);
    return valuePairsIn(Object.keys(record)).flatMap(({ name, value }) => (isNamed(name, value) ? value : []));
  }

  #parentsOf(forms: readonly string[]): string[] {
    return forms.flatMap((form) => this.#parents.get(form) ?? []);
  }

  /** A flattened column, "order.customer.ssn", is as private as the nested keys that it stands for. */
  #judge(key: string): boolean | ReadonlySet<string> {
    const names = key.split(".");
    const steps = names.map(formsOf);
    const forms = [...formsOf(key), ...steps.flat(), ...[key, ...names].flatMap(identifiersIn)];
    const isNested = (step: readonly string[], at: number): boolean =>
      this.#parentsOf(step).some((parent) => steps[at - 1]?.includes(parent));
    if (forms.some((form) => this.#fields.has(form)) || steps.some(isNested)) return true;
    const parents = this.#parentsOf([...formsOf(key), ...(steps[0] ?? [])]);
    return parents.length > 0 && new Set(parents);
  }
}
