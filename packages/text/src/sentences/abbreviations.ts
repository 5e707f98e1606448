function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Abbreviations that something always follows, so their stop ends no sentence. */
export const LEADING = words(`
  dr drs mr mrs mx prof rev hon sgt capt lt messrs mt vs cf viz e.g i.e eg ie approx incl excl esp avg
  mme mlle sra srta dra dott hr fr bzw z.b d.h ggf vgl evtl inkl zzgl sog p.ej ej aprox ud uds ee
  dott.ssa avv dhr mevr bijv np tzw tj doç doc örn bkz
  напр проф акад ул т.е т.к т.н δρ π.χ δηλ βλ डॉ श्री प्रो د أ ดร นพ พญ
  ডা ডঃ মো ડૉ શ્રી ਡਾ திரு திருமதி డా ಡಾ ഡോ
`);

/** Abbreviations and titles that are also words or units: they count as titles only with a capital. */
export const CAPITALISED_TITLES = words("ms st sr gen col sen rep gov pres");

/** Abbreviations that may close a sentence: one ends there if a capital follows. */
export const TRAILING = words(`
  etc inc ltd co corp llc plc bros jr dept est misc al a.m p.m ft lb lbs oz yr yrs mo mos wk wks hrs mins pt pts qty amt
  acct bal pmt tbsp tsp ave blvd rd apt govt intl usw ca mio mrd env руб коп тыс млн млрд др т.д т.п гг
  vb ecc enz itd itp tys mln mld κλπ κ.λπ χιλ εκατ uu
  jan feb apr aug sep sept oct nov dec mon tue tues thu thurs fri
`);

/** Words that are abbreviations only before a number. */
export const BEFORE_NUMBER = words(
  "no nos nr fig vol art sec ch pp ref tel ext min max mar jun jul rs núm pág abs стр рис тел σελ रु",
);

/** Words after which a number with a stop is an ordinal, as in "am 3. Mai". */
export const BEFORE_ORDINAL = words("am im vom zum zur dem den der ab bis seit");

/** Words that carry an amount on after its abbreviation, as in "5 Mio. Euro". */
export const CURRENCIES = words("euro eur dollar usd franken chf pfund gbp tl");

/** Words after which a lone letter is a label and no initial, as in "vitamin D". */
export const BEFORE_LETTER = words(`
  plan fund option vitamin hepatitis type class series part schedule group grade tier level category section appendix
  form account card bank company product stock portfolio loan drug model phase step zone factor scenario choice
  fonds vitamine vitamina opción fondo plano витамин план фонд вариант βιταμίνη
`);

/** After initials ("U.S.", "J. K.") a capital may be a name, so only these words open a new sentence. */
export const OPENERS = words(`
  the this that these those there it its i you your we our they their he she his her if but and so then however also
  in on at for as an when what how why do don please try take keep ask call see consider most many some no not
  a all any each every both either one other another here now today next finally otherwise instead overall still yet
  because since while although after before with without from to by or yes thanks thank let make remember note check
  talk use avoid start stay get give is are can could would should does did which who where my just only never always
  ich wir sie er es das dies aber bitte je nous vous il elle ce cela mais yo usted esto eso pero
  я мы вы он она они это но если
`);
