import { phraseTable, wordSet } from "../words/phrase-table.js";

/** Words that tie a name to its figure and say nothing else: "Rent *came to* $5", "$5 *on* Rent". */
export const LINKS =
  wordSet(`is are was were be of at on for in to came comes come totaled totalled totals total cost costs spending spend spent
  expenses stands stood reads has had have about around roughly approximately nearly just only exactly currently now the a an your its you s
  went ' : = - – — ( ~ beträgt betrug für von ist war es fue de est 为 是`);

/** The links that say which field a figure is of: "an APR *of* 6%", "the limit *is* 11". */
export const FIELD_LINKS = wordSet(
  "is are was were of about around roughly currently now just only a an : = ( ~ beträgt betrug von ist war es de est 为 是",
);

export const DETERMINERS = wordSet("the your its their his her our a an than dem der den des del la el le du");

/** Words that mean the same in a key and in an answer. The first stands for the others. */
export const SYNONYMS: readonly string[] = [
  "spend spent expense expenses expenditure outgoings",
  "received income earned earnings",
  "average avg mean",
  "highest max maximum largest biggest peak warmest hottest",
  "lowest min minimum smallest coldest",
  "temperature temp",
  "quantity qty",
  "limit threshold cap",
  "departs departure leaves leave",
  "arrives arrival lands land",
  "labour labor",
  "amount importe importo",
];

/** Words of keys that say little about what a field is. */
export const GENERIC_KEY_WORDS =
  "amount value total count number num current result level data date time id name betrag wert montant valor bedrag 金额 金額 금액";

/** Values that describe a block and are no subject of it. */
export const WEAK_LABELS = `true false none null high low normal medium open closed done active ok good bad new old other largest second third
  fourth fifth smallest first last total all actual standard`;

export const COUNT_KEYS = wordSet(
  "count rows records transactions orders customers users items units participants qty quantity num number visits tickets",
);
export const MONEY_KEYS = wordSet(
  "amount spent received price cost balance revenue salary income net debit credit betrag importe montant",
);
export const RATIO_KEYS = wordSet(
  "rate ratio share margin growth change churn retention yoy mom fraction utilization utilisation return anteil",
);
export const CHANGE_KEYS = wordSet(
  "change growth yoy mom qoq wow delta trend veränderung variación variation evolution 同比 环比",
);
/** Keys of numbers that measure nothing, and so take no unit and add up with no other field. */
export const SCORE_KEYS = wordSet("rating stars satisfaction rank id code postcode zip");
/** Keys whose numbers name a record, as a ticket's does. */
export const ID_KEYS = wordSet("id number no nr");
/** The key under which evidence from data says where a block stands. */
export const SECTION_KEY = "section";
export const CURRENCY_KEYS = wordSet("currency ccy währung moneda devise");
export const UNIT_KEYS = wordSet("unit units uom einheit unidad unité");

/** Spellings of units that mean something else in a key, as `min` does in `temp_min`. */
export const DOUBTFUL_KEY_UNITS =
  wordSet(`min m s h d a t p c f g l w v x in pa ma mo day month year week hour night nights second point points pts bar ft
  cal ct mal tag mes pp ha ah pg kn times cup cups quarters ans ore fold pound pounds deg degree kr rs bp hp mi db sec`);

/** A sense that sets a field apart from the plain one beside it, as `previous_result` is from `result`. */
export type Qualifier = "previous" | "target" | "limit" | "mean" | "high" | "low";

export const QUALIFIER_KEYS = phraseTable<Qualifier>([
  [
    "previous",
    "previous prev prior last_year last_month last_week last_quarter before original old former baseline vorjahr vormonat bisher alt anterior précédent précédente precedente vorig vorige 上期 上年 上学年 上季 上周 上月 昨年 去年 前年 前月 前回 先月 전월 전년 지난",
  ],
  [
    "target",
    "budget budgeted target goal plan planned forecast expected quota benchmark ziel soll presupuesto preventivo orçamento begroting objetivo objectif 目标 预算 目標 予算 목표 예산",
  ],
  ["limit", "limit threshold cap rated alarm trip slo sla reference allowed allowance capacity grenzwert límite seuil"],
  ["mean", "average avg mean median"],
  ["high", "highest max maximum peak"],
  ["low", "lowest min minimum"],
]);

/** What in an answer shows that it means the qualified field. The lists are wide, as a gap in them is a false alarm. */
export const QUALIFIER_CUES = phraseTable<Qualifier>([
  [
    "previous",
    `previous previously prior last earlier before ago from originally original old former formerly baseline initially initial started start
    began used_to had_been then past first normal normally usual usually typical preceding than versus vs compared against was_at → vorjahr vorjahres vormonat bisher
    bisherige bisherigen zuvor vorher letzten letztes von anterior pasado antes précédent précédente dernier dernière avant 去年 上年 上学 上周 上月 上季 此前 之前 原 从 前年 前月 前期 昨年 先月 前回 전월 전년 지난 precedente scorso passado vorig vorige`,
  ],
  [
    "target",
    `budget budgeted budgets target targets targeted goal plan planned forecast expected expect quota benchmark aim aiming allowance allocated
    allotted set_aside limit cap against versus vs should of ziel soll geplant presupuesto presupuestado preventivo preventivato previsto prevista previsti orçamento begroting objetivo meta objectif prévu 目标 预算 计划 目標 予算 목표 예산`,
  ],
  [
    "limit",
    `limit limits threshold cap capped caps rated rating alarm alert trip trips slo sla reference range allowed allows allow allowance capacity maximum max
    minimum ceiling cutoff cut-off bound target goal normal healthy safe acceptable recommended should must up_to under below above over within exceed exceeds exceeded
    against versus vs than of permitted level point line mark spec shuts shutdown < > grenzwert límite máximo seuil limite 上限 限`,
  ],
  [
    "mean",
    "average averages averaged averaging avg mean median typical typically usual usually per each a_month a_day a_week monthly about around roughly durchschnitt media promedio moyenne 平均",
  ],
  [
    "high",
    "highest high highs max maximum peak peaked peaks peaking largest biggest most top up_to to reach reached reaching hit worst best priciest longest record cap capped limit spike spiked as_much_as warmest hottest 最",
  ],
  [
    "low",
    "lowest low lows min minimum smallest least cheapest bottom from down_to at_least shortest best worst between as_little_as dip drop dropping coldest 最",
  ],
]);

/** Capitalised words that stand beside names without being part of them. */
export const NAME_FILLERS =
  wordSet(`mr mrs ms dr prof inc ltd llc co corp gmbh plc group company bank street st road rd avenue ave drive lane
  court store shop restaurant cafe total plan offer account team`);

/** A small number after one of these picks items and states nothing: "the top 3". */
export const SELECTORS = wordSet(
  "top bottom first last next step option tip phase part section these those all other remaining following # 前",
);

/** Beside a count, one of these picks entries of a ranking: "the top 3", "your two smallest". */
export const RANK_WORDS = phraseTable<"first" | "next" | "last">([
  ["first", "top largest biggest main leading highest"],
  ["next", "next following"],
  ["last", "bottom smallest lowest remaining other last"],
]);

/** After one of these a field is left out of a figure or added to it, and is not the figure itself. */
export const EXCLUDERS = wordSet(
  "with without including includes include included incl excluding excl after before plus minus less despite toward towards mit ohne inklusive inkl zuzüglich abzüglich con sin incluido avec sans compris dont incluso senza com sem met zonder inclusief",
);

/** Evidence with one of these may tell of a run of events. */
export const HISTORY_WORDS =
  "streak consecutive straight row last previous prior recent history form round week month quarter year period session";
