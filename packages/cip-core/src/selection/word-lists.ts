function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Words that any question may hold, whatever its topic. A few scaffolds are too few to learn this from. */
export const FUNCTION_WORDS: ReadonlySet<string> = words(`
  a an the i me my mine we us our you your it its they them their he she his her is are was were be been being am do does
  did to of in on at for with and or but this that these those there can could would will should please have has had im
  ive id ill so if as by from about just some any what whats how hows why when where wheres which who not no dont tell
  need want know get like help much many give show let than too very also
  el la los las un una de del que y en es mi mis por para con como cual se lo al
  le les des du et est je mon ma mes ce quel quelle qui une pour dans il
  der das ein eine ist ich mein meine und wie wo von zu mit fur den dem
  我 你 您 他 她 它 们 們 的 了 是 在 有 这 這 那 哪 里 裡 什 么 麼 吗 嗎 呢 吧 啊 怎 为 為 都 个 個 和 请 請 给 給 把 不 私 何
  이 가 은 는 을 를 의 에 요 고 어 도 해 다 까`);

/** Words that help to tell scaffolds apart, but name no topic by themselves. They are compared by stem. */
export const VAGUE_WORDS: ReadonlySet<string> = words(`
  go come make take put see look find think say mean use try keep way thing something anything everything all most more
  less best good bad new up down over under out off left now still really general information info summary summarize
  overview review explain describe question concerned break`);

/** Words that refine or continue an answer without naming a topic. They are compared by stem. */
export const FOLLOW_UP_WORDS: ReadonlySet<string> = words(`
  again all another average bad before best better big bigger biggest bottom break breakdown brief bullet category change
  chart clarify compare continue count detail difference down drill each elaborate else exactly example exclude expand
  explain fewer filter first five focus four further go good group high higher highest ignore include instead item keep
  large larger largest last leave least less line list long longer look low lower lowest main make mean more most next
  normal now number ok okay one only option order other out over part per percent percentage plain point previous put rank
  really reason recap repeat rephrase rest same say second see short shorter simple simpler simplify simply small smaller
  smallest sort split step sum summarize summarise summary sure table ten term thank then third three top total trend two up
  usual versus vs why without word worse worst yeah yes no into between since after during ago earlier later
  day daily week weekly weekend month monthly quarter year yearly annual today yesterday period
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday`);

/** Words that point back at what was said. "It" and "this" are left out: "is it raining", "who sings this song". */
export const BACK_REFERENCES: ReadonlySet<string> = words("that thats those these them");

/** Openings that leave the rest of the question to the turn before: "and in April?". */
export const ELLIPTICAL_OPENING: RegExp =
  /^(?:(?:ok|okay|so|and|but|now) )*(?:what about|how about|what if|(?:and|only|just|now|also|except|excluding|without|same|for|by|focus|exclude|ignore|sort|group|filter|rank)(?! (?:what|whats|who|where|when|how|tell|write|is|can)\b))\b/;
