const TOTAL = `(?:grand |sub-? ?|sous-)?totals?|sum|(?:gesamt|zwischen|end)?summe|gesamt(?:betrag|ergebnis)?|insgesamt
  |(?:sub)?totale|(?:sub|eind)?totaal|totalt|summa|suma|soma|i alt|razem|celkem|toplam|итого|всего|合计|总计|合計|小計|합계`;

const BALANCE = `(?:opening|closing|beginning|starting|ending|previous|available) balance
  |balance (?:(?:brought|carried) (?:forward|down)|[bc]/?f|forward|as (?:of|at))|(?:brought|carried) forward
  |(?:anfangs|end|schluss|tages|begin|eind)saldo|daily balance|(?:alter|neuer) (?:kontostand|saldo)|(?:ingående|utgående) saldo
  |(?:ancien|nouveau) solde|solde (?:initial|final|précédent|au)
  |saldo (?:anterior|inicial|final|atual|do dia|iniziale|finale|początkowe|końcowe)|(?:inngående|utgående) saldo
  |(?:alku|loppu|alg|lõpp)saldo|(?:počáteční|konečný) zůstatek|(?:nyitó|záró) ?egyenleg|(?:входящий|исходящий) остаток`;

const RESULT = "net|netto|balance|saldo|solde|kontostand|difference|remaining|average|mean|durchschnitt|moyenne";
const STATISTIC = "count|median|min|minimum|max|maximum|anzahl";
const EVERYTHING = "all|overall|combined|alle";

function pattern(source: string): RegExp {
  return new RegExp(source.replace(/\n */g, ""), "iu");
}

/** A label that is a word for "total" and nothing else, but for a currency in brackets. */
export const TOTAL_ALONE = pattern(`^(?:${TOTAL})(?: \\(.{1,3}\\))? ?:?$`);
/** A label that starts or ends with one. */
export const TOTAL_WITHIN = pattern(`^(?:${TOTAL})(?!\\p{L})|(?<!\\p{L})(?:${TOTAL}):?$`);
/** The balance with which a statement opens or closes. */
export const BALANCE_LABEL = pattern(`^(?:${BALANCE})(?!\\p{L})`);
/** What is worked out below a table. */
export const RESULT_LABEL = pattern(`^(?:${RESULT}) ?:?$`);
/** The same, in words that could also name a record. */
export const STATISTIC_LABEL = pattern(`^(?:${STATISTIC}|${EVERYTHING}) ?:?$`);
/** A quick test that spares nearly every row the slower ones. */
export const MAY_BE_SUMMARY = pattern(
  `${TOTAL}|balance|saldo|solde|kontostand|zůstatek|egyenleg|остаток|forward|^(?:${RESULT}|${STATISTIC}|${EVERYTHING})`,
);
