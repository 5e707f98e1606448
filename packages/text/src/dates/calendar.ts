import { phraseTable, wordSet } from "../words/phrase-table.js";

export const MONTHS = phraseTable<number>(
  [
    "january jan januar jänner enero janvier gennaio janeiro januari 一月",
    "february feb februar febrero février febbraio fevereiro februari 二月",
    "march mar märz marzo mars março maart 三月",
    "april apr abril avril aprile 四月",
    "may mai mayo maggio maio mei 五月",
    "june jun juni junio juin giugno junho 六月",
    "july jul juli julio juillet luglio julho 七月",
    "august aug agosto août augustus 八月",
    "september sep sept septiembre septembre settembre setembro 九月",
    "october oct oktober okt octubre octobre ottobre outubro 十月",
    "november nov noviembre novembre novembro 十一月",
    "december dec dezember dez diciembre décembre dicembre dezembro 十二月",
  ].map((names, index) => [index + 1, names]),
);

/** Names of months and days that are other words too, unless they have a capital. */
export const NEEDS_CAPITAL = wordSet("may march mar august jan sep dec sun sat wed mon");

/** Days as bits, Sunday first. */
export const WEEKDAYS_ONLY = 0b0111110;
export const WEEKEND = 0b1000001;
export const EVERY_DAY = 0b1111111;

export const DAY_NAMES = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"] as const;

export const DAYS = phraseTable<number>([
  ...[
    "sunday sundays sun sonntag sonntags domingo domingos dimanche 周日 星期日 星期天 日曜日 日曜",
    "monday mondays mon montag montags lunes lundi 周一 星期一 月曜日 月曜",
    "tuesday tuesdays tue tues dienstag dienstags martes mardi 周二 星期二 火曜日 火曜",
    "wednesday wednesdays wed mittwoch mittwochs miércoles mercredi 周三 星期三 水曜日 水曜",
    "thursday thursdays thu thur thurs donnerstag donnerstags jueves jeudi 周四 星期四 木曜日 木曜",
    "friday fridays fri freitag freitags viernes vendredi 周五 星期五 金曜日 金曜",
    "saturday saturdays sat samstag samstags sábado sábados samedi 周六 星期六 土曜日 土曜",
  ].map((names, index) => [1 << index, names] as const),
  [WEEKDAYS_ONLY, "weekday weekdays during_the_week werktags wochentags entre_semana en_semaine 工作日 平日"],
  [WEEKEND, "weekend weekends wochenende fin_de_semana fines_de_semana week-end 周末 週末"],
  [
    EVERY_DAY,
    "daily every_day everyday seven_days_a_week 7_days_a_week all_week täglich todos_los_días tous_les_jours",
  ],
]);

/** What stands between the two ends of a span of days or times. */
export const THROUGH = wordSet("- – — ~ 〜 to through thru until till tot até bis a al à au 至 到");

/** Times of day that are words, in minutes after midnight. */
export const TIME_WORDS = phraseTable<number>([
  [720, "noon 12_noon mediodía 正午"],
  [0, "midnight 12_midnight mitternacht medianoche minuit"],
]);

/** Lengths of time that are in a calculation without being in its evidence. */
export const CALENDAR_CONSTANTS: ReadonlySet<string> = new Set([
  "12 months",
  "52 weeks",
  "365 days",
  "24 h",
  "60 min",
  "7 days",
  "12 ",
  "52 ",
  "365 ",
  "100 %",
]);

export const TIME_ZONE = /\b(?:UTC|GMT|[ECMP][SD]?T|[CW]ES?T|BST|IST|JST|AE[SD]T|Eastern|Pacific|local time)\b/g;

export const QUARTERS = phraseTable<number>([
  [1, "q1 first_quarter first-quarter 第一季度 一季度 第1四半期"],
  [2, "q2 second_quarter second-quarter 第二季度 二季度 第2四半期"],
  [3, "q3 third_quarter third-quarter 第三季度 三季度 第3四半期"],
  [4, "q4 fourth_quarter fourth-quarter 第四季度 四季度 第4四半期"],
]);

/** Words for a part of the year, with its length in months. "Q" and "H" are those of "Q1" and "H1". */
export const PARTS_OF_YEAR: ReadonlyMap<string, number> = new Map([
  ...["quarter", "quarterly", "q", "quartal", "trimestre"].map((word) => [word, 3] as const),
  ...["half", "h", "halbjahr", "semestre"].map((word) => [word, 6] as const),
]);

/** The period that a rate is given for, by its length in days. */
export const PERIODS = phraseTable<number>([
  [1 / 24, "per_hour an_hour /hour /hr /h hourly pro_stunde por_hora"],
  [
    1,
    "per_day a_day each_day /day daily per_night a_night /night nightly pro_tag täglich al_día por_día par_jour 每天 日均",
  ],
  [7, "per_week a_week each_week /week /wk weekly pro_woche wöchentlich por_semana par_semaine 每周"],
  [
    30,
    "per_month a_month each_month every_month /month /mo monthly pro_monat im_monat monatlich al_mes por_mes mensual mensuales par_mois mensuel mensuelle per_maand al_mese mensile por_mês mensal 每月 月額",
  ],
  [91, "per_quarter a_quarter quarterly"],
  [
    365,
    "per_year a_year each_year every_year /year /yr per_annum yearly annual annually pro_jahr im_jahr jährlich al_año anual anuales par_an annuel annuelle per_jaar all'anno annuo annuale por_ano 每年",
  ],
]);
