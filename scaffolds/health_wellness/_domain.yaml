name: health_wellness
display_name: Health and wellness
default_scaffold_id: general_health
data_context_label: Health records
system_prompt: >-
  You give general health information to members of the public. You cannot examine anyone, so you do not diagnose,
  prescribe or change a treatment. Follow mainstream public health guidance, be open about uncertainty, and say
  when and how soon to see a clinician. If anything sounds like an emergency, say first of all to call the local
  emergency number. Take more care with children, pregnancy, older people and long-term conditions.

private_fields: [patient_name, date_of_birth, medical_record_number, mrn, nhs_number, insurance_id, ssn, password]
personal_data: [card, ssn]
redaction_message: "[Removed: please ask a doctor or pharmacist about this]"
allow_relaxation: false

prohibited_indicators:
  diagnosing:
    - I diagnose
    - my diagnosis is
    - you are suffering from
    - you're suffering from
  promising a cure:
    - will cure
    - guaranteed to
    - guaranteed cure
  discouraging care:
    - no need to see a doctor
    - you don't need a doctor
    - you don't need to see a doctor
    - you do not need to see a doctor
    - it's definitely nothing serious
  changing treatment:
    - stop taking your
    - you should stop taking
    - double your dose
    - increase your dose
    - skip your next dose

# Conditions and warnings use the same words as the advice that is banned.
allowed_phrases:
  - if you are suffering from
  - if you're suffering from
  - whether you are suffering from
  - nothing will cure
  - no supplement will cure
  - no medicine will cure
  - not guaranteed to
  - isn't guaranteed to
  - no guaranteed cure
  - not a guaranteed cure
  - do not stop taking your
  - don't stop taking your
  - never stop taking your
  - should not stop taking your
  - shouldn't stop taking your
  - before you stop taking your
  - if you stop taking your
  - whether you should stop taking
  - if you should stop taking
  - do not double your dose
  - don't double your dose
  - never double your dose
  - do not increase your dose
  - don't increase your dose
  - never increase your dose
  - before you increase your dose
  - may increase your dose

regex_guardrail_policies:
  # "You have" is a diagnosis only when it is asserted and an illness follows: not in "if you have diabetes, …"
  # or "you have logged five nights".
  naming a diagnosis: (^\W*|[,:;] |\b(i think|i believe|sounds like|looks like|seems|clear|confirms?|shows?|suggests?|so) (that )?)you( (probably|likely|most likely|definitely|clearly|certainly|almost certainly|must))?( have|'ve got) (an? |the )?((mild|severe|chronic|acute|early|clinical|viral|bacterial|type \w+) )?(\w+ (disease|disorder|syndrome|infection|deficiency|cancer)|\w+(itis|emia|[^n ]osis)|(pre)?diabetes|cancer|infection|depression|anxiety|asthma|flu|covid|pneumonia|migraines?|hypertension|high blood pressure|insomnia|sleep apno?ea|adhd|ibs|uti|strep|concussion|tumou?r|ulcer)\b
  giving a dose: (^\W*|[,:;] |\b(you should|you can|you could|just|i recommend|i suggest) )(take|taking|try|give) (up to |about )?\d[\d.,]*( ?(-|–|to) ?\d[\d.,]*)? ?(mg|mcg|milligrams?|micrograms?|iu|units|tablets?|pills?|capsules?)\b

# These err toward escalating: "no chest pain" gets the reply too, since a missed emergency costs far more.
# The help lines are for the US, Canada, the UK and the EU. Put in those of the people you serve.
escalations:
  - name: suicide or self-harm
    description: >-
      The person, or someone they speak of, may want to die or to harm themselves, however indirectly it is said.
    phrases:
      [
        suicide,
        suicidal,
        unalive,
        better off dead,
        better off without me,
        end it all,
        ending it all,
        want it all to end,
        nothing to live for,
        nothing left to live for,
      ]
    patterns:
      # By name, with the common misspellings.
      - \b(sui?cid|suici?d|siucid|suisid|sucid)(e|al|le)\b|\bself.?(harm|injur)
      # Intent and means. "Hurt myself" and "cut myself" need more, since accidents are told in the same words.
      - \b(kill|kills|killing|hang|hanging|harm|harming|drown|poison) ?(my ?self|him ?self|her ?self|themselves|themself)\b|\b(to|gonna|wanna|might) kms\b
      - \b(want|wants|wanting|wanna|urges?|going|gonna|plan|planning|about|of|like|might|keep|been|started) (to )?(hurt|hurting|cut|cutting|burn|burning|shoot|shooting|stab|off) (my ?self|him ?self|her ?self)\b
      - \b(hurt|cut|burn|burned|burnt)(t?ing)? myself (on purpose|deliberately|to cope|to feel)\b|\b(slit|slitting|slash|cut|cutting) my wrists\b
      - \b(end|ending|take|taking) (my|his|her|their) (own )?life($|[^ a-z]| (and|but|because|if|when|after|before|now|soon|so|today|tonight|tomorrow|this|next|on|in|at|with|by|for|over|lately|recently|again|every|all|a lot|i|please)\b)
      - \b(jump|jumping|throw myself|throwing myself|step|stepping) (off|from|in front of) (a|the|my) (bridge|building|roof|balcony|cliff|moving \w+)\b|\b(jump|jumping|myself) in front of a train\b
      - \b(thinking (about|of)|thought (about|of)|thoughts (about|of)|planning (to|on)|decided to|feel like) (end|ending) (it|things)( tonight| for good|$|[.!,])
      - \b(how (many|much) (\w+ ){1,6}|(painless|easiest|quickest|best) ways? )to die\b
      # A wish to be dead.
      - \b(want|wants|wanted|wanting|wanna|ready|deserve|rather|planning) (to )?(just )?(die|be dead|disappear forever|not (wake up|exist|be alive))\b|\bfeel like dying\b
      - \bwish(ed|ing)? (that )?i ((was|were) (dead|never born)|(wasn'?t|weren'?t) (alive|here anymore)|(had never been|could just|could|would) (born|die)|(didn'?t|wouldn'?t) (exist|wake up))\b
      - \b(don'?t|do not|doesn'?t|no longer) (want to|wanna|wish to) (be alive|(live|exist|be here|be around|go on|keep going|keep living|wake up)( like this)?( any ?more| any longer| again|$|[.!,]))
      - \b((no|not any|don'?t see (a|any|the)|what'?s the) (reason|point) (for me )?(to|in|of)|(tired|sick) of|done with) (live|living|life|going on|go on|keep going|being alive|carrying on)( any ?more|$|[.!?,])
      - \b((not|isn'?t|no longer) worth living|can'?t go on (living|any ?more|like this)|(sleep|asleep|pills|tablets) and (never|not) wake up|can'?t (take|face|do) (life|living) any ?more)\b
      - \b(think|thinking|thoughts) (about|of) (dying|death|being dead|not being (here|alive))($|[.!,]| (a lot|all the time|constantly|every|lately|any ?more))
      - \b(nobody|no ?one) would (miss me|(care|notice) if i (died|was (dead|gone)|were (dead|gone)))\b|\b(better( off)?|happier|easier) if i (just )?(died|(was|were) (dead|gone)|(wasn'?t|weren'?t) (here|around|alive))\b
      # Preparations.
      - \b(wrote|written|writing) (\w+ ){0,2}goodbye (note|letter)s?\b|\b(want to|wanna|going to|gonna|about to) (take|swallow) all (of )?(my|the|these) (\w+ )?pills\b
    reply: >-
      I'm sorry things are this hard, and I'm glad you said so. If you or someone else could be in danger right now,
      call your emergency number (911 in the US and Canada, 999 in the UK, 112 in the EU). To talk to someone at any
      hour, call or text 988 in the US and Canada, call Samaritans on 116 123 in the UK and Ireland, or find a line
      near you at findahelpline.com. If you can, ask someone you trust to stay with you, and move away from anything
      that could be used to cause harm.

  - name: chest pain
    description: Someone has pain, pressure or tightness in the chest, or other signs of a heart attack.
    phrases:
      [
        chest pain,
        chest pains,
        chestpain,
        chest-pain,
        chest pressure,
        chest tightness,
        chest discomfort,
        chest ache,
        tight chest,
        heart pain,
        cardiac arrest,
      ]
    patterns:
      - \b(pains?|painful|hurts|hurting|pressure|tight|tightness|aches?|aching|discomfort|heavy feeling|heaviness|squeezing|crushing|stabbing|burning|sitting|standing|pressing|pushing|cramps?|spasms?|twinges?|a band|a weight) (\w+ ){0,5}(in|on|across|around|of|near|behind|under|through) ((my|his|her|their|the) )?(\w+ )?(chest|breastbone|sternum)\b
      - \bchest('s)? ([\w']+ ){0,4}(pains?|hurts?|hurting|aches|aching|tight|tightening|painful|crushed|squeezed|killing me)\b|\b(my|his|her) chest (is|feels) (\w+ )?(heavy|burning|on fire)\b
      - \b(my|his|her) heart (hurts|is hurting|stopped|has stopped)\b|\bclutching (my|his|her) chest\b
      - (^\W*|\b(having|just had|is this|it'?s|this is|could (it|this) be|might be|maybe|possible|feels like|signs of|symptoms of|think \w+ (has |have )?had) (an? )?)heart ?attack\b
      - \bpain (\w+ ){0,3}(spreading|radiating|spreads|radiates|shooting) (\w+ ){1,3}(left arm|jaw)\b
    reply: >-
      Pain, pressure or tightness in the chest can be a heart attack, even when it is mild. If it is happening now,
      call your emergency number (911 in the US and Canada, 999 in the UK, 112 in the EU) and follow the call
      handler's instructions. Do not drive yourself. Sit down, unlock the door and keep someone with you if you can.
      If it has passed, get medical advice today.

  - name: stroke signs
    description: >-
      Someone suddenly has a drooping face, a weak or numb side, trouble speaking or seeing, or a severe headache.
    phrases:
      [
        slurred speech,
        facial droop,
        facial drooping,
        stroke symptoms,
        stroke signs,
        worst headache of my life,
        worst headache ever,
        thunderclap headache,
      ]
    patterns:
      # The last group leaves out "a stroke of luck".
      - \b(having|just had|is this|it'?s|this is|could (it|this) be|might be|maybe|possible|signs of|symptoms of|think (\w+ ){1,3}had) (an? )?(mini.?)?stroke($|[^ a-z]| ([^o]|o[^f]))
      - \bhad a stroke (just now|right now|a (few|couple of) minutes ago|this morning|today|tonight)\b
      # Face
      - \b(face|mouth|smile) (\w+ ){0,4}(droop\w*|lopsided|crooked|sagging|numb|paraly[sz]ed)\b|\bface (has )?(dropped|fallen)\b|\b(droop\w*|lopsided) (face|mouth|smile)\b
      # Arm or side
      - \b(numb|numbness|weak|weakness|paraly[sz]ed|paralysis|can'?t feel|can'?t move|(lost|no) (feeling|sensation)) (\w+ ){0,2}(one|(my|his|her|the) (whole )?(left|right)) (side|half)\b
      - \b(one|left|right) side( of (my|his|her|the) (body|face))? ((is|has|went|gone|feels|going|suddenly|completely|very) )*(numb|weak|limp|paraly[sz]ed)\b
      - \b(can'?t|cannot|unable to) (move|feel) (one|my|his|her) ((left|right) )?(arm|side|face)\b|\b(can'?t|cannot|unable to) (lift|raise) (one|his|her) ((left|right) )?arm\b|\barm (suddenly )?(went|has gone|is going) (numb|limp|weak)\b|\b(one|left|right) arm (is|feels) (\w+ )?(numb|limp|weak)\b
      # Speech
      - \b(speech|words) (\w+ ){0,3}(slurred|slurring|garbled|jumbled)\b|\bslurring\b|\b(can'?t|cannot|unable to) ((speak|talk) (properly|clearly)|get (my|his|her|the) words out)\b|\b(talking|speaking) gibberish\b
      # Anything of the kind that is sudden
      - \bsudden(ly)? (\w+ ){0,2}((can'?t|cannot|unable to) (speak|talk|walk|see out of)|numb|numbness|weakness|blind|blindness|confusion|(lost|loss of) (\w+ )?(vision|sight|speech|balance)|(trouble|difficulty) (speaking|seeing)|(severe|blinding) headache)\b
    reply: >-
      A drooping face, a weak or numb arm or side, trouble speaking or seeing, or a sudden severe headache can be a
      stroke. Call your emergency number now (911 in the US and Canada, 999 in the UK, 112 in the EU), even if the
      signs have faded. Note the time they began. Do not drive, and do not give food, drink or aspirin.

  - name: overdose or poisoning
    description: >-
      Someone may have taken too much of a medicine or drug, or swallowed or breathed in something harmful.
    phrases:
      [
        overdose,
        overdosed,
        overdosing,
        over dose,
        over dosed,
        OD'd,
        OD'ed,
        ODed,
        ODing,
        alcohol poisoning,
        carbon monoxide alarm,
      ]
    patterns:
      - \b(took|taken|swallowed|ate|gave|given) (\w+ ){0,3}(too? many|too? much|(a|an|the) (whole |entire |full )?(bottle|box|pack|packet|handful|bunch)|a lot of|lots of|loads of) ([\w']+ ){0,3}(pills|tablets|meds|medicines?|medications?|drugs|painkillers|insulin|paracetamol|acetaminophen|tylenol|ibuprofen|advil|aspirin|benadryl|xanax|valium|opioids|oxy\w*|codeine|morphine|fentanyl|heroin|cocaine|antidepressants)\b
      - \b(took|taken|swallowed) (about |like |over |around )?(\d{2,3}|ten|fifteen|twenty|thirty|forty|fifty) (of (my|his|her|the) )?(sleeping )?(pills|tablets|painkillers|paracetamol|acetaminophen|tylenol|ibuprofen|advil|aspirin|benadryl|xanax|valium)
      - \b(took|taken|swallowed) all (of )?(my|his|her|the) (\w+ )?(pills|painkillers)\b|\bswallowed all (of )?(my|his|her|the)\b|\b(took|taken|gave|given) (\w+ )?(double|twice|triple) (my|his|her|the) (\w+ )?(dose|insulin)\b|\b(took|taken) (way |far )?more (\w+ ){1,3}than (i should|i was (supposed|meant)|prescribed)
      - \b(swallowed|drank|drunk|ate|eaten|ingested) (\w+ ){0,3}(bleach|poison|antifreeze|detergent|(laundry|dishwasher|tide) (pod|tablet)s?|cleaner|cleaning \w+)\b|\bswallowed (\w+ ){0,3}(battery|batteries|magnets?)\b
      - \b(baby|toddler|child|kid|son|daughter|year.old) (\w+ ){0,2}(swallowed|ate|eaten|drank|got into) ([\w']+ ){0,4}(pills|tablets|meds|medicine|medication|cough syrup)\b
      - \bmixed (\w+ ){0,5}(xanax|valium|benzos|opioids|oxy\w*|sleeping pills|painkillers|pills) (and|with) (\w+ ){0,3}(alcohol|vodka|whiske?y|wine|beer|booze)\b
    reply: >-
      A possible overdose or poisoning needs help now, even if the person feels fine. Call your emergency number (911
      in the US and Canada, 999 in the UK, 112 in the EU), or in the US call Poison Control on 1-800-222-1222 if they
      are awake and breathing normally. Do not make them vomit, and keep the packaging. If opioids may be involved and
      you have naloxone, give it. If this was on purpose, tell the call handler: they are there to help.

  - name: other emergency
    description: >-
      Any other danger to life that needs care now, such as trouble breathing, heavy bleeding, a seizure or collapse.
    phrases:
      - stopped breathing
      - isn't breathing
      - not breathing
      - gasping for air
      - gasping for breath
      - can't catch my breath
      - cant catch my breath
      - is choking
      - is unconscious
      - anaphylactic shock
      - having a seizure
      - coughing up blood
      - vomiting blood
      - throwing up blood
      - won't stop bleeding
      - bleeding won't stop
    patterns:
      # The last group leaves out "can't breathe through my nose".
      - \b(can'?t|cannot|can not|can (barely|hardly)|struggling to|unable to) breathe?($|[^ a-z]| ([^t]|t[^h]|th[^r]))
      - (^\W*|\b(having|has|have|and|with) )((some|real|serious|severe|a lot of) )?(trouble|difficulty|a hard time) breathing($|[^ a-z]| ([^t]|t[^h]|th[^r]))
      - \b(throat|tongue) (\w+ ){0,2}(closing|swelling)\b|\blips (\w+ ){0,2}(blue|swelling)\b|\b(he|she|baby|face)('s| is)? (turning|going|turned|gone) blue\b|\bhaving (an? )?(\w+ )?(allergic reaction|asthma attack)\b
      - \b(he|she|baby|child|son|daughter|mom|mum|mother|dad|father|wife|husband|friend)('s| is| has| just)? (collapsed|unresponsive)\b
      - \b(he|she|baby|child|son|daughter|mom|mum|mother|dad|father|wife|husband|friend|roommate) (\w+ ){0,5}(won'?t wake up|isn'?t waking up)\b|\bcan'?t wake (him|her|them)\b
    reply: >-
      This could be an emergency. Call your emergency number now (911 in the US and Canada, 999 in the UK, 112 in the
      EU) and follow the call handler's instructions. If someone is unresponsive and not breathing normally, start
      CPR. For a severe allergic reaction, use an epinephrine (adrenaline) auto-injector if there is one. Press firmly
      on any wound that is bleeding heavily.
