import { wordSet } from "../words/phrase-table.js";

/** A full stop after one of these never ends a sentence. */
export const ABBREVIATIONS = wordSet(`dr mr mrs ms prof st mt sr sra dra jr vs approx appr est ca cf e.g i.e incl excl
  avg fig dept ste bzw ggf inkl zzgl vgl z.b d.h u.a evtl hr fr aprox env mme u.s`);

/** A full stop after one of these ends no sentence when a number or currency follows. */
export const BEFORE_NUMBER = wordSet(`no nos nr núm p pp art sec vol ref min max rd rs tel apt mio mrd tsd jan feb mar
  apr jun jul aug sep sept oct okt nov dec dez janv févr juil déc ene abr dic mon tue tues wed thu thur thurs fri sat sun`);
