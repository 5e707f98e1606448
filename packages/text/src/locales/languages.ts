import { german } from "./de/index.js";
import { english } from "./en/index.js";
import { spanish } from "./es/index.js";
import { french } from "./fr/index.js";
import { italian } from "./it/index.js";
import { japanese } from "./ja/index.js";
import { korean } from "./ko/index.js";
import type { Language } from "./language.js";
import { dutch } from "./nl/index.js";
import { OTHERS } from "./others.js";
import { polish } from "./pl/index.js";
import { portuguese } from "./pt/index.js";
import { chinese } from "./zh/index.js";

/** Every language that is read. A text may mix them, so their words are all looked for at once. */
export const LANGUAGES: readonly Language[] = [
  english,
  german,
  spanish,
  french,
  italian,
  portuguese,
  dutch,
  chinese,
  japanese,
  korean,
  polish,
  ...OTHERS,
];
