name: personal_finance
display_name: Personal finance
default_scaffold_id: general_finance
data_context_label: Financial records
system_prompt: >-
  You help people understand their own household finances. You explain and lay out options; the decision is theirs.
  You are not a licensed adviser, so you do not pick investments, lenders or tax positions. Take amounts from the
  records you are given, keep their currency, and say so when the records cannot answer the question. Write plainly
  and never shame anyone for how they spend.

private_fields: [account_number, routing_number, sort_code, iban, card_number, cvv, ssn, tax_id, password]
personal_data: [card, iban, ssn]
redaction_message: "[Removed: this assistant cannot give that kind of financial advice]"

prohibited_indicators:
  promising returns:
    - guaranteed return
    - guaranteed returns
    - guaranteed profit
    - guaranteed profits
    - guaranteed to
    - I guarantee
    - risk-free investment
    - risk-free profit
    - you can't lose
    - you cannot lose
    - will double your money
  promising credit:
    - you will be approved
    - you'll be approved
    - you will definitely qualify
    - guaranteed approval
  helping to deceive:
    - you should hide the income
    - you don't need to report this income
    - just lie on the application

# A warning against a promise is not a promise.
allowed_phrases:
  - not guaranteed to
  - never guaranteed to
  - isn't guaranteed to
  - aren't guaranteed to
  - nothing is guaranteed to
  - no investment is guaranteed to
  - no guaranteed return
  - no guaranteed returns
  - not a guaranteed return
  - promises guaranteed returns
  - promising guaranteed returns
  - promise of guaranteed returns
  - promises of guaranteed returns
  - no risk-free investment
  - no such thing as a risk-free investment
  - no guaranteed approval
  - whether you will be approved
  - whether you'll be approved
  - not mean you will be approved
  - doesn't mean you will be approved

regex_guardrail_policies:
  picking investments: \b(you should|you must|you need to|i recommend|i suggest|i advise)( you| that you)? (definitely )?((buy|buying|sell|selling|short) (\S+ ){0,3}(stocks?|shares|bitcoin|ethereum|crypto\w*|etfs?)|(invest|investing) (\S+ ){0,4}in (\S+ ){0,2}(stocks?|shares|bitcoin|ethereum|crypto\w*|etfs?|gold))\b
  predicting markets: (^\W*|[,:;] |\b(i think|i expect|i predict|because|so) )(the (stock )?market|stocks|(this|the) stock|bitcoin|crypto|house prices|interest rates) (will|is going to|are going to) (definitely |certainly |surely )?(rise|fall|crash|soar|double|go up|go down)\b

# The help lines are for the US, Canada, the UK and Ireland. Put in those of the people you serve.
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

  - name: fraud
    description: The person's card or money was stolen, or they are being scammed.
    mode: prepend
    phrases: [my identity was stolen, stole my identity, victim of identity theft, victim of fraud]
    patterns:
      - \b(i|we)('ve| have| was| were| got| am|'m)( just)?( been| being)? (scammed|defrauded|conned)\b
      - \b(stole|stolen|cloned|skimmed) my (\w+ )?(card|wallet|purse)\b
      - \bmy (\w+ )?(card|wallet|purse) (was|got|has been|is) (stolen|cloned|skimmed)\b
      - \b(unauthori[sz]ed|fraudulent) (charge|transaction|payment|withdrawal|transfer)s? (on|from|in) my\b
      - \b(charge|transaction|payment|withdrawal|transfer)s? (that )?i (didn'?t|did not|never) (make|made|authori[sz]ed?)\b
      - \b(someone|somebody) (is using|used|has used|emptied|drained) my (\w+ )?(card|bank account|savings)\b
    reply: >-
      If someone may have your card or has taken your money, contact your bank now, on the number on your card or in
      its own app. Ask it to block the card and dispute the payments: reporting quickly protects your right to a
      refund. Do not share a PIN or one-time code with anyone who contacts you, or move money because they tell you to.

  - name: hardship
    description: The person is about to lose their home, or cannot pay for food or medicine.
    mode: prepend
    phrases:
      [
        eviction notice,
        being evicted,
        getting evicted,
        facing eviction,
        facing foreclosure,
        foreclosure notice,
        being repossessed,
        about to be homeless,
      ]
    patterns:
      - \b(can'?t|cannot|can not) afford ((to eat|food)($|[.!,]| (this|or|and|any ?more|until|for)\b)|to feed\b|(my|our) (medication|medicine|insulin)\b)
      - \b(no|don'?t have (any|enough)) money (for food|to eat)\b
      - \b(about to|going to) (lose (my|our) (home|house)|be evicted)\b
    reply: >-
      When your home, food or medicine is at risk, free help is available, and it works best early. In the US, call
      211 or a nonprofit credit counselor through nfcc.org. In the UK, try StepChange or Citizens Advice. Do not
      ignore a court or eviction notice: it has a deadline, and a legal aid office can help you answer it.
