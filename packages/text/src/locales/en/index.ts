import { counting } from "../counting.js";
import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

const SOURCE =
  "(?:documents?|data|evidence|reports?|records?|sources?|information|materials?|statements?|file|context)";
const THE_SOURCE = String.raw`(?:this|the|these|your|any)(?: \w+){0,2} ${SOURCE}`;
const NOT = "(?:not|n['’]t|never)";

export const english: Language = {
  tag: "en",
  stopWords: `a an the of in on at for by with from to and or but is are was were be been has have had it its
    this that these those your you our we their they his her he she i my me as s t re ve ll d do does
    did which who what there here so also just only still than then about per not no yes`,
  irregularForms: `won:win drawn:draw ate:eat eaten:eat began:begin begun:begin bled:bleed bought:buy broken:break brought:bring
    built:build came:come caught:catch chose:choose chosen:choose drank:drink drove:drive driven:drive
    fell:fall fallen:fall felt:feel flew:fly flown:fly forgot:forget forgotten:forget found:find
    froze:freeze frozen:freeze goes:go gone:go went:go grew:grow grown:grow heard:hear held:hold
    kept:keep lent:lend lost:lose made:make meant:mean paid:pay ran:run said:say sent:send slept:sleep
    sold:sell spent:spend spoke:speak spoken:speak stole:steal stolen:steal swollen:swell taught:teach
    took:take taken:take withdrew:withdraw withdrawn:withdraw woke:wake woken:wake wrote:write
    written:write children:child feet:foot teeth:tooth men:man women:woman`,
  links: {
    and: "and",
    or: "or",
    between: "between",
    through: "to through thru until till -to-",
    outOf: "of out_of -of- -for-",
    inEvery: "in in_every -in-",
    per: "per",
    each: "a an",
    article: "a an",
    beforeValue: "is are was were be of to from at by versus vs totaled totalled",
  },
  numbers: {
    cardinals: {
      ...counting(
        0,
        `zero one two three four five six seven eight nine ten eleven twelve|a_dozen thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen`,
      ),
      ...counting(20, "twenty thirty forty fifty sixty seventy eighty ninety", 10),
      2: "two a_pair_of",
      6: "six half_a_dozen",
    },
    ordinals: counting(2, "second third fourth fifth sixth seventh eighth ninth tenth"),
    ordinalEndings: "st nd rd th",
    streaks: "in_a_row straight consecutive",
    scales: {
      12: "dozen",
      100: "hundred",
      1e3: "k thousand thousands",
      1e5: "lakh lakhs lac lacs",
      1e6: "m mn mln million millions",
      1e7: "crore crores",
      1e9: "b bn billion billions",
      1e12: "tn trillion",
    },
    moneyScales: { 1e5: "l", 1e6: "mm", 1e7: "cr", 1e12: "t" },
    one: "a an",
    fractions: {
      3: "third thirds",
      4: "quarter quarters fourth fourths",
      5: "fifth fifths",
      6: "sixth",
      8: "eighth eighths",
      10: "tenth tenths",
    },
    beforeFraction: "by",
    afterFraction: "of more less higher lower",
    ratios: {
      0.5: "half_of half_the half_your half_as halved halving",
      2: "twice_as twice_the twice_your twice_what doubled double_the double_your",
      3: "tripled triple_the",
    },
    halfA: "half_a half_an",
    andAHalf: "and_a_half",
    frequencies: counting(1, "once twice thrice"),
    idioms: `401(k) 401k 403(b) 457(b) 529_plan 24/7 one-time one-off one-way one_another one_'s one_more_thing
      one_last_thing one_more_question 100%_sure 100%_certain`,
  },
  beforeFigure: {
    about: `about around roughly approximately approx approx. circa some close_to near an_estimated estimated
      essentially basically effectively`,
    over: `over more_than above greater_than higher_than upwards_of exceeds exceeded exceeding in_excess_of
      well_over well_above north_of beyond past topped longer_than better_than`,
    under: "under less_than below fewer_than lower_than well_under well_below shy_of short_of",
    justOver: `just_over a_little_over a_bit_over slightly_over slightly_more_than a_little_more_than
      a_bit_more_than just_above slightly_above barely_over`,
    justUnder: `nearly almost just_under a_little_under a_bit_under slightly_under slightly_less_than
      a_little_less_than a_bit_less_than just_below slightly_below just_shy_of just_short_of not_quite
      approaching`,
    atMost: `at_most up_to within no_more_than not_more_than never_more_than no_later_than not_later_than
      no_longer_than no_greater_than no_higher_than not_go_over 't_go_over not_exceed not_exceeding not_to_exceed cannot_exceed
      never_exceed 't_exceed`,
    atLeast: `at_least no_less_than not_less_than no_fewer_than not_fewer_than no_earlier_than no_sooner_than
      no_lower_than`,
    maximum: "maximum maximum_of max max. max_of capped_at limited_to",
    minimum: "minimum minimum_of",
    none: `add_up_to adds_up_to added_up_to adding_up_to sum_up_to sums_up_to went_up_to gone_up_to the_past`,
  },
  afterFigure: {
    about: "or_so -ish ish",
    over: "-plus",
    atLeast: "or_more or_higher or_above or_over or_older and_older and_over or_longer",
    atMost: "or_less or_fewer or_lower or_below or_under or_younger at_most",
  },
  calendar: {
    months: "jan,feb,mar,apr,,jun,jul,aug,sep sept,oct,nov,dec".split(","),
    days: "sun sundays,mon mondays,tue tues tuesdays,wed wednesdays,thu thur thurs thursdays,fri fridays,sat saturdays".split(
      ",",
    ),
    weekdays: "weekday weekdays during_the_week",
    weekend: "weekend weekends",
    everyDay: "daily every_day everyday seven_days_a_week 7_days_a_week all_week",
    needCapital: "may march mar august jan sep dec sun sat wed mon",
    notAfterMonth: "be",
    of: "of",
    beforeYear: "fy",
    quarters: {
      1: "q1 first_quarter first-quarter",
      2: "q2 second_quarter second-quarter",
      3: "q3 third_quarter third-quarter",
      4: "q4 fourth_quarter fourth-quarter",
    },
    times: { 0: "midnight 12_midnight", 720: "noon 12_noon" },
    oClock: "o'clock",
    per: {
      hour: "per_hour an_hour /hour /hr /h hourly",
      day: "per_day a_day each_day /day daily per_night a_night /night nightly",
      week: "per_week a_week each_week /week /wk weekly",
      month: "per_month a_month each_month every_month /month /mo monthly",
      quarter: "per_quarter a_quarter quarterly",
      year: "per_year a_year each_year every_year /year /yr per_annum yearly annual annually",
    },
  },
  units: {
    "%": `percent per_cent pct cents_of_every_dollar cents_of_each_dollar cents_out_of_every_dollar
      cents_on_the_dollar`,
    points: "point pts",
    pp: "percentage_point percentage_points percentage-point percent_points ppt",
    bps: "basis_point basis_points",
    "×": "times fold",
    "°C": "celsius degrees_celsius degrees_c deg_c degc",
    "°F": "fahrenheit degrees_fahrenheit degrees_f deg_f degf",
    "°": "degree degrees deg",
    $: "dollar dollars bucks",
    USD: "us_dollars",
    EUR: "euro euros",
    GBP: "pound pounds sterling",
    JPY: "yen",
    CNY: "yuan",
    INR: "rupee rupees",
    CHF: "francs",
    THB: "baht",
    kr: "kronor kroner",
    peso: "pesos",
    cents: "cent",
    µm: "microns",
    mm: "millimeter millimeters millimetre millimetres",
    cm: "centimeter centimeters centimetre centimetres",
    m: "meter meters metre metres",
    km: "kilometer kilometers kilometre kilometres",
    in: "inch inches",
    ft: "foot feet",
    yd: "yds yard yards",
    mi: "mile miles",
    ns: "nanoseconds",
    µs: "microseconds",
    ms: "millisecond milliseconds msec",
    s: "sec secs second seconds",
    min: "mins minute minutes",
    h: "hr hrs hour hours",
    days: "day night nights calendar_day calendar_days",
    business_days: "business_day working_day working_days",
    weeks: "week wk wks",
    months: "month mo mos",
    years: "year yr yrs",
    decades: "decade",
    "m²": "sqm sq_m square_meter square_meters square_metre square_metres",
    "km²": "sq_km square_kilometers square_kilometres",
    sqft: "sq_ft sq._ft square_foot square_feet square-foot",
    acres: "acre",
    ha: "hectare hectares",
    ml: "milliliter milliliters millilitre millilitres",
    l: "liter liters litre litres",
    "m³": "cubic_meter cubic_meters cubic_metre cubic_metres",
    gal: "gallon gallons",
    cups: "cup",
    tbsp: "tablespoon tablespoons",
    tsp: "teaspoon teaspoons",
    µg: "microgram micrograms",
    mg: "milligram milligrams",
    g: "gram grams",
    kg: "kgs kilo kilos kilogram kilograms",
    t: "tonne tonnes ton tons metric_tons",
    oz: "ounce ounces",
    lb: "lbs pound pounds",
    knots: "knot",
    Wh: "watt-hours",
    kWh: "kilowatt-hour kilowatt-hours kilowatt_hours",
    MWh: "megawatt-hours",
    kcal: "calorie calories cal",
    W: "watt watts",
    kW: "kilowatt kilowatts",
    MW: "megawatt megawatts",
    hp: "horsepower",
    A: "amp amps ampere amperes",
    V: "volt volts",
    hPa: "millibars",
    bytes: "byte",
    kB: "kilobytes",
    MB: "megabytes",
    GB: "gigabytes",
    TB: "terabytes",
    dB: "decibels",
  },
  doubtfulUnits: "in point points pts times night nights cups cup second quarters bar min pcs",
  sentences: {
    leading: `dr drs mr mrs mx prof rev hon sgt capt lt messrs mt vs cf viz e.g i.e eg ie approx appr incl excl
      esp avg ste`,
    titles: "ms st sr gen col sen rep gov pres",
    trailing: `etc inc ltd co corp llc plc bros jr dept est misc al ft lb lbs oz yr yrs mo mos wk wks hrs
      mins pt pts qty amt acct bal pmt tbsp tsp ave blvd rd apt govt intl jan feb apr aug sep sept oct
      nov dec mon tue tues thu thur thurs fri`,
    beforeNumber: "no nos fig vol art sec ch pp ref tel ext min max mar jun jul rs",
    beforeLetter: `degrees plan fund option vitamin hepatitis type class series part schedule group grade tier level category
      section appendix form account card bank company product stock portfolio loan drug model phase step
      zone factor scenario choice`,
    openers: `the this that these those there it its i you your we our they their he she his her if but and so
      then however also in on at for as an when what how why do don please try take keep ask call see
      consider most many some no not a all any each every both either one other another here now today
      next finally otherwise instead overall still yet because since while although after before with
      without from to by or yes thanks thank let make remember note check talk use avoid start stay get
      give is are can could would should does did which who where my just only never always`,
  },
  refusals: {
    wordings: [
      String.raw`(?:${NOT}(?: \w+)? |un)(?:supported|covered|stated|mentioned|provided|specified|included|given|addressed|available|found|listed|recorded|shown|answered|determined) (?:by|in|from) ${THE_SOURCE}`,
      String.raw`${SOURCE}(?: provided)? (?:does|do|did) ?${NOT}(?: \w+ly)? (?:support|say|state|mention|cover|contain|include|specify|provide|give|list|show|address|record|have)`,
      `${SOURCE} (?:has|have|contains?|gives?|provides?|holds?|includes?) no (?:information|data|figures?|details?|evidence|mention|record)`,
      String.raw`no (?:information|data|evidence|mention|record)\b[^.\n]{0,60} in ${THE_SOURCE}`,
      String.raw`(?:cannot|can['’]t|unable to) (?:answer|determine|tell|say|find|confirm)\b[^.\n]{0,60} (?:from|in|based on|with) ${THE_SOURCE}`,
    ],
    hints: "no_ not_ n't n’t never unable unsupp",
    turns: "but though although however yet and so because",
  },
  ruleWords,
  examples: {
    "About $1.2 million, up two and a half percent": "about 1200000 $; 2.5 %",
    "Two thousand four hundred miles since March 3rd, 2026": "2400 mi; 2026-03-03",
    "A third of it, or one in five": "0.333; 0.2",
    "Take no more than 4 tablets, twice daily": "upper limit 4; 2 per 1 days; Sun Mon Tue Wed Thu Fri Sat",
    "Open Mon–Fri, 4–9 pm": "Mon Tue Wed Thu Fri; 16:00; 21:00",
  },
};
