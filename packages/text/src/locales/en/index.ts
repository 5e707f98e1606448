import type { Language } from "../language.js";
import { ruleWords } from "./rule-words.js";

export const english: Language = {
  tag: "en",
  irregularForms: `ate:eat eaten:eat began:begin begun:begin bled:bleed bought:buy broken:break brought:bring built:build
      came:come caught:catch chose:choose chosen:choose drank:drink drove:drive driven:drive fell:fall fallen:fall
      felt:feel flew:fly flown:fly forgot:forget forgotten:forget found:find froze:freeze frozen:freeze goes:go gone:go
      went:go grew:grow grown:grow heard:hear held:hold kept:keep lent:lend lost:lose made:make meant:mean paid:pay
      ran:run said:say sent:send slept:sleep sold:sell spent:spend spoke:speak spoken:speak stole:steal stolen:steal
      swollen:swell taught:teach took:take taken:take withdrew:withdraw withdrawn:withdraw woke:wake woken:wake
      wrote:write written:write children:child feet:foot teeth:tooth men:man women:woman`,
  ruleWords,
};
