import { counting } from "../counting.js";
import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const polish: Language = {
  tag: "pl",
  stopWords: "na się że jest są oraz",
  commonWords: "w z i o do to nie za od po dla przez wynosi",
  links: { and: "i oraz", or: "lub albo", between: "między pomiędzy" },
  numbers: {
    cardinals: {
      ...counting(
        2,
        `dwa|dwie trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście trzynaście
czternaście piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście`,
      ),
      ...counting(
        20,
        "dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt dziewięćdziesiąt",
        10,
      ),
      ...counting(200, "dwieście trzysta czterysta pięćset sześćset siedemset osiemset dziewięćset", 100),
    },
    doubtfulCardinals: { 100: "sto" },
    scales: {
      1e3: "tys tys. tysiąc tysiące tysięcy",
      1e6: "mln milion miliony milionów miliona",
      1e9: "mld miliard miliardy miliardów miliarda",
    },
    ratios: { 0.5: "połowa połowę" },
  },
  beforeFigure: {
    about: "około ok. mniej_więcej w_przybliżeniu",
    over: "ponad powyżej więcej_niż",
    under: "poniżej mniej_niż",
    justOver: "nieco_ponad",
    justUnder: "prawie niemal blisko niecałe",
    atMost: "najwyżej nie_więcej_niż",
    atLeast: "co_najmniej przynajmniej",
    maximum: "maksymalnie",
  },
  calendar: {
    months: "styczniu lutym marcu kwietniu maju czerwcu lipcu sierpniu wrześniu październiku listopadzie grudniu".split(
      " ",
    ),
    days: "niedzielę,,,środę,,,sobotę".split(","),
    needNumber: "marca maja",
    everyDay: "codziennie",
    per: { day: "dziennie na_dzień", week: "tygodniowo na_tydzień", month: "miesięcznie na_miesiąc", year: "rocznie" },
  },
  units: {
    PLN: "złoty złote złotych złotego",
    "%": "procent proc.",
    $: "dolary dolarów",
    min: "minuty minut",
    h: "godzina godziny godzin godz",
    days: "dzień dni",
    weeks: "tydzień tygodnie tygodni",
    months: "miesiąc miesiące miesięcy",
    years: "lata",
  },
  sentences: { leading: "np tzw tj m.in", trailing: "itd itp tys mln mld proc godz", beforeNumber: "ok" },
  refusals: {
    wordings: ["dokument nie (?:zawiera|podaje|potwierdza)", "nie wynika z (?:tego )?dokumentu"],
    hints: "dokument",
    turns: "ale",
  },
  ruleWords,
  examples: {
    "Wydano siedemset dwanaście złotych": "712 PLN",
    "Płatność 1 205,10 zł zaksięgowano 15 marca 2026": "1205.1 PLN; 2026-03-15",
    "W marcu wydano około 2,5 tys. złotych": "03; about 2500 PLN",
    "Ponad 3 mln zł rocznie, w ratach na co najmniej 12 miesięcy":
      "over 3000000 PLN per 365 days; lower limit 12 months",
  },
};
