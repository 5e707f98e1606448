function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Abbreviations that something always follows, so their stop ends no sentence. */
export const LEADING = words(`
  dr drs mr mrs mx prof rev hon sgt capt lt messrs mt vs cf viz e.g i.e eg ie approx incl excl esp avg
  mme mlle sra srta dra dott hr fr bzw z.b d.h ggf vgl evtl inkl zzgl sog p.ej ej aprox ud uds
  напр проф ул т.е т.к т.н δρ π.χ डॉ श्री प्रो
`);

/** Abbreviations and titles that are also words or units: they count as titles only with a capital. */
export const CAPITALISED_TITLES = words("ms st sr gen col sen rep gov pres");

/** Abbreviations that may close a sentence: one ends there if a capital follows. */
export const TRAILING = words(`
  etc inc ltd co corp llc plc bros jr dept est misc al a.m p.m ft lb lbs oz yr yrs mo mos wk wks hrs mins pt pts qty amt
  acct bal pmt tbsp tsp ave blvd rd apt govt intl usw ca mio mrd env руб коп тыс млн млрд др т.д т.п гг
  jan feb apr aug sep sept oct nov dec mon tue tues thu thurs fri
`);

/** Words that are abbreviations only before a number. */
export const BEFORE_NUMBER = words(
  "no nos nr fig vol art sec ch pp ref tel ext min max mar jun jul rs núm pág abs стр",
);

/** Words after which a number with a stop is an ordinal, as in "am 3. Mai". */
export const BEFORE_ORDINAL = words("am im vom zum zur dem den der ab bis seit");

/** After initials ("U.S.", "vitamin D.") a capital may be a name, so only these words open a new sentence. */
export const OPENERS = words(`
  the this that these those there it its i you your we our they their he she his her if but and so then however also
  in on at for as an when what how why do don please try take keep ask call see consider most many some no not
`);
