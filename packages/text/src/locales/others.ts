import type { Language } from "./language.js";

/** Languages of which only month names or abbreviations are known. One that gains more gets a folder. */
export const OTHERS: readonly Language[] = [
  {
    tag: "ru",
    calendar: {},
    sentences: {
      leading: "напр проф акад ул т.е т.к т.н",
      trailing: "руб коп тыс млн млрд др т.д т.п гг",
      beforeNumber: "стр рис тел",
      beforeLetter: "витамин план фонд вариант",
      openers: "я мы вы он она они это но если",
    },
  },
  {
    tag: "el",
    sentences: {
      leading: "δρ π.χ δηλ βλ",
      trailing: "κλπ κ.λπ χιλ εκατ",
      beforeNumber: "σελ",
      beforeLetter: "βιταμίνη",
    },
  },
  {
    tag: "tr",
    calendar: { needNumber: "mart aralık ocak nisan ekim" },
    sentences: { leading: "doç doc örn bkz", trailing: "vb" },
  },
  ...["sv", "da", "nb", "fi"].map((tag) => ({ tag, calendar: {} })),
  { tag: "cs", calendar: { needNumber: "leden" } },
  // "Doctor" and the like, in scripts that have no capitals to tell a new sentence by.
  { tag: "hi", sentences: { leading: "डॉ श्री प्रो", beforeNumber: "रु" } },
  ...Object.entries({
    ...{ ar: "د أ", th: "ดร นพ พญ", bn: "ডা ডঃ মো", gu: "ડૉ શ્રી", pa: "ਡਾ" },
    ...{ ta: "திரு திருமதி", te: "డా", kn: "ಡಾ", ml: "ഡോ" },
  }).map(([tag, leading]) => ({ tag, sentences: { leading } })),
];
