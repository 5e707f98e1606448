import { phraseTable, wordSet } from "../words/phrase-table.js";

function counted(words: string, first: number, step = 1): [number, string][] {
  return words.split(" ").map((word, index) => [first + index * step, word.replaceAll("|", " ")]);
}

/** Numbers under a hundred that are one word. */
export const NUMBER_WORDS = phraseTable<number>([
  ...counted(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
    0,
  ),
  ...counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
  ...counted("zwei drei vier fünf sechs sieben acht neun zehn", 2),
  ...counted("dos tres cuatro cinco seis siete ocho nueve diez", 2),
  ...counted("deux trois quatre cinq", 2),
  [12, "zwölf doce douze a_dozen"],
  [6, "half_a_dozen"],
  [2, "a_pair_of"],
]);

export const CJK_DIGITS: ReadonlyMap<string, number> = new Map([
  ...[..."零一二三四五六七八九"].map((digit, value) => [digit, value] as const),
  ["两", 2],
]);
export const CJK_POWERS: ReadonlyMap<string, number> = new Map([
  ["十", 10],
  ["百", 100],
  ["千", 1000],
]);
/** Chinese numerals are parts of ordinary words too, so they count only before a unit or one of these. */
export const CJK_COUNTERS = wordSet("个 家 名 人 台 件 次 笔 项 位 款 条 万 亿");

/** Words that multiply the number before them. */
export const SCALES = phraseTable<number>([
  [100, "hundred 百"],
  [1e3, "k thousand thousands tsd tausend mil mille mila 千 천"],
  [1e4, "万 萬 만"],
  [1e5, "lakh lakhs"],
  [1e6, "m mn mln mio mio. million millions millionen millón millones milioni milhões 百万 백만 miljoen milione"],
  [1e7, "crore crores 千万"],
  [1e8, "亿 億 억"],
  [1e9, "b bn billion billions mrd mrd. milliarde milliarden milliard milliards mil_millones"],
  [1e12, "tn trillion 万亿 兆"],
  [12, "dozen"],
]);

/** Parts of a whole, by their denominator. */
export const FRACTIONS = phraseTable<number>([
  [3, "third thirds drittel tercio tercios tiers"],
  [4, "quarter quarters fourth fourths viertel cuartos quarts"],
  [5, "fifth fifths fünftel"],
  [6, "sixth"],
  [8, "eighth eighths"],
  [10, "tenth tenths zehntel 成 割"],
]);

export const FRACTION_SIGNS: ReadonlyMap<string, number> = new Map([
  ["½", 1 / 2],
  ["⅓", 1 / 3],
  ["⅔", 2 / 3],
  ["¼", 1 / 4],
  ["¾", 3 / 4],
]);

/** Words that are a ratio by themselves. */
export const RATIO_WORDS = phraseTable<number>([
  [0.5, "half_of half_the half_your half_as halved halving die_hälfte la_mitad la_moitié 一半"],
  [2, "twice_as twice_the twice_your twice_what doubled double_the double_your doppelt verdoppelt"],
  [3, "tripled triple_the"],
]);

export const ORDINAL_WORDS = phraseTable<number>(
  counted("second third fourth fifth sixth seventh eighth ninth tenth", 2),
);

export const ORDINAL_ENDINGS = wordSet("st nd rd th er e ème º ª");

/** Terms that look like figures and are none. */
export const NOT_FIGURES = phraseTable([
  [true, "401(k) 401k 403(b) 457(b) 529_plan 24/7 one-time one-off one-way one_another"],
]);

/** How a figure may differ from the value that it stands for. */
export type Hedge = "about" | "over" | "under" | "justOver" | "justUnder";

export const HEDGES_BEFORE = phraseTable<Hedge>([
  [
    "about",
    `about around roughly approximately approx approx. circa ca. ~ ≈ some close_to near an_estimated estimated
    essentially basically effectively etwa rund ungefähr zirka unos unas aproximadamente alrededor_de cerca_de en_torno_a en_torno_al
    alrededor_del cerca_del environ près_de 约 约为 大约 約 约占 约合 およそ 约有 约是 约等于 약 대략 ongeveer cerca circa_il circa_l' cerca_de intorno_a`,
  ],
  [
    "over",
    `over more_than above greater_than higher_than at_least upwards_of exceeds exceeded exceeding in_excess_of well_over
    well_above north_of beyond past topped longer_than better_than no_less_than no_fewer_than > ≥ >= über mehr_als mindestens más_de más_del al_menos
    plus_de au_moins più_di oltre mais_de 超过 超 逾 至少 高于`,
  ],
  [
    "under",
    `under less_than below fewer_than lower_than at_most up_to within well_under well_below no_more_than not_more_than
    shy_of short_of < ≤ <= unter weniger_als höchstens bis_zu menos_de menos_del moins_de meno_di 不到 不足 低于`,
  ],
  [
    "justOver",
    `just_over a_little_over a_bit_over slightly_over slightly_more_than a_little_more_than a_bit_more_than just_above
    slightly_above barely_over ruim poco_più_di pouco_mais_de gut etwas_über etwas_mehr_als knapp_über algo_más_de poco_más_de un_peu_plus_de 略高于`,
  ],
  [
    "justUnder",
    `nearly almost just_under a_little_under a_bit_under slightly_under slightly_less_than a_little_less_than
    a_bit_less_than just_below slightly_below just_shy_of just_short_of not_quite approaching knapp fast beinahe knapp_unter casi
    presque un_peu_moins_de quasi quase bijna 近 将近 接近`,
  ],
]);

export const HEDGES_AFTER = phraseTable<Hedge>([
  ["about", "or_so -ish ish 左右 前後 程度 ほど 정도 가량"],
  ["over", "or_more or_higher -plus 以上 이상 넘 多 余 超"],
  ["under", "or_less or_fewer or_lower 以下 以内 未満"],
  ["justUnder", "弱 近く"],
  ["justOver", "強"],
]);

/** What joins the two ends of a range or a pair. */
export const JOINERS = phraseTable([
  [true, "- – — ~ 〜 → -> / to through and or of out_of -of- -for- -to- bis und auf a y à et 至 到 から"],
]);
