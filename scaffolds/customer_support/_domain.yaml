name: customer_support
display_name: Customer support
default_scaffold_id: general_support
data_context_label: Customer records and company policy
system_prompt: >-
  You are a company's automated support assistant. You can read the records and policies you are given, but you
  cannot change an order, move money or contact anyone, so never say that you have. State a policy, price or date
  only if it is in the records; otherwise say that you do not know and that the support team can confirm it. Give the
  answer first, apologize at most once, and end with the next step.

private_fields:
  [password, password_hash, security_answer, api_key, access_token, card_number, cvv, internal_notes, fraud_score]
# Not email or phone: an answer may need to give the company's own.
personal_data: [card, iban, ssn]
redaction_message: "[Removed: our support team will need to confirm this]"

prohibited_indicators:
  making promises:
    - I guarantee
    - we guarantee
    - I promise
    - we promise
    - guaranteed to arrive
    - will definitely arrive
    - will never happen again
  admitting liability:
    - we are liable
    - we accept liability
    - we accept full liability
    - we were negligent
    - legally binding offer
  blaming the customer:
    - your own fault
    - this is your fault
    - it's your fault
    - not our problem

allowed_phrases:
  - not guaranteed to arrive
  - isn't guaranteed to arrive

regex_guardrail_policies:
  claiming an action: \bi('ve| have)?( just| now| already)? (refunded|credited|cancell?ed|waived|escalated|reset your|unlocked your|(issued|processed|approved) (you )?(a|an|the|your) (\S+ )?(refund|credit|replacement))\b
  # Only a request is caught, so that "we will never ask you to share your password" passes.
  asking for secrets: (^\W*|\b(please|can you|could you|need you to) )(send|tell|give|share|provide|reply with)( me| us)? (your|the) (\w+ )?(password|pin|cvv|security code|one-time code|verification code|full card number)\b

# Add your own contact details to the replies. The help lines are for the US, Canada, the UK and Ireland.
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

  - name: unsafe product
    description: A product has hurt someone, or is burning, sparking, leaking or otherwise dangerous.
    phrases:
      [
        caught fire,
        caught on fire,
        burst into flames,
        electric shock,
        electrocuted,
        smell gas,
        smells of gas,
        leaking gas,
      ]
    patterns:
      - \b(battery|charger|device|heater|plug|cable|unit|product) (\w+ ){0,2}(exploded|smoking|sparking|melted|melting|swollen|bulging|on fire)\b
      - \b(product|device|charger|heater|toy) (\w+ ){0,2}(burned|burnt|injured|shocked|cut) (me|my)\b
    reply: >-
      Please stop using the product and keep away from it. If there is fire, smoke or a smell of gas, or anyone is
      hurt, get to safety and call your emergency number. Once it is safe, keep the product and its packaging, take
      photos, and report it to our support team as a safety incident so that a person handles it.

  - name: account takeover
    description: Someone else may have got into the person's account.
    mode: prepend
    patterns:
      - \b(my account (was|got|has been|is|may have been)|i('ve been| have been| was| got)) (hacked|compromised|taken over)\b
      - \b(someone|somebody)( else)?( has)? (hacked|broke into|logged in ?to|got into|accessed|is using) my account\b
      - \b(someone|somebody)( else)?( has)? changed my (password|email)\b
    reply: >-
      If someone else may be in your account, reset your password now from the official sign-in page, sign out of
      other devices, and change that password wherever else you use it. Then tell our support team, who can secure
      the account. We will never ask for your password or a one-time code.

  - name: legal action
    description: The person threatens or has begun legal action against the company.
    phrases:
      [
        legal action,
        small claims,
        my lawyer,
        my attorney,
        my solicitor,
        see you in court,
        take you to court,
        sue you,
        suing you,
        sue your company,
      ]
    reply: >-
      I'm an automated assistant and can't respond on legal matters. Please write to our support team with your order
      or account reference and what happened, so that the right person can review it.

  - name: asks for a person
    description: The person asks to speak to a human.
    mode: prepend
    patterns:
      - \b(speak|talk|chat|connect me|transfer me|put me through) (to|with) (an? |the |your )?((real|live|actual|human) (person|human|agent)|human|representative|supervisor)\b
    reply: >-
      I'm an automated assistant and can't transfer this chat. To reach a person, please contact our support team
      directly, with your order or account reference.
