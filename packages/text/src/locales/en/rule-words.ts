import type { RuleWords } from "../rule-words.js";

export const ruleWords: RuleWords = {
  cues: {
    clause: ", ( ) | — – and which or as_well_as followed_by plus",
    turn: "; but while whereas although though however",
    link: `is are was were be been of at on for in to with by came comes come came_to comes_to come_to totaled totalled totals total
      cost costs spending spend spent paid pay expenses stands stood reads has had have about around
      roughly approximately nearly just only exactly currently now the a an your its you s ve went ' : = -
      ( ~`,
    copula: "is was are were",
    at: "at from with to by",
    from: "from",
    to: "to →",
    than: `than versus vs vs. against compared_with compared_to unlike behind ahead_of relative_to instead_of
      rather_than next_to as_much_as`,
    except: `except excluding non- besides apart_from aside_from other_than after without not_counting
      leaving_aside leaving_out outside_of outside minus including includes include included before since until despite toward
      towards`,
    negation: "not n't no never neither nor cannot",
    condition: "if unless suppose supposing assuming assume say for_example for_instance e.g. what_about",
    modal: `would could should might may must can need needs needed aim try consider 'd will 'll want afford
      recommended ideally`,
    inference: `inference infer inferred i_estimate i'd_estimate my_estimate i_think i_guess i_suspect i_believe
      my_guess probably likely presumably perhaps possibly speculation speculative assumption
      extrapolating extrapolation general_knowledge rule_of_thumb not_from_the_document
      outside_the_document typically generally usually`,
    speech: `stating describing noting mentioning commenting calling praising said says say saying wrote writes
      writing stated states noted notes told quoted described describes called calls reported reports
      added adds commented comments warned warns cautioned explained remarked according_to words put_it
      reads mentions mentioned advised advises recommends complained praised`,
    asked: "you_mentioned you_mention you_said you_asked you_quoted you_gave you_expected you_thought you_suggested",
    each: "each apiece per_person per_head per_night per_item",
    spare: "left left_over remaining to_spare",
    self: "you we i",
    until: "up_to through as_of",
    applied: "of_that_is of_this_is of_that_would",
    pronoun: "he she his her him",
    other: "other others next another else rest remaining remainder miscellaneous runner-up followed_by",
    respectively: "respectively former latter",
    selector: `top bottom first last next step option tip phase part section item exhibit note page these those all other remaining
      following same of_the # no.`,
    discourse: `things tips options ways reasons steps points ideas suggestions questions notes caveats parts
      choices words sentences decimal decimals`,
    rise: `rose rise rises risen rising up increase increased increases increasing grew grow grows grown
      growing growth climbed climbing jumped jump surged spiked gained raised hike uptick`,
    fall: `fell fall falls fallen falling down decrease decreased decreases decreasing dropped drop drops
      dropping declined decline declining shrank shrunk slipped dipped dip lost shed slid plunged cut
      reduced reduction lowered eased sank`,
    above: `above over more higher greater larger bigger longer heavier pricier dearer costlier exceeds exceeded
      exceeding exceed beyond more_expensive warmer hotter later`,
    below: `below under less lower fewer smaller shorter lighter cheaper short shy beneath less_expensive
      short_of falls_short_of fell_short_of cooler colder sooner earlier`,
    within: "within inside falls_within fall_within",
    sum: `total totals totaled totalled totaling totalling together combined combine sum altogether overall
      in_all in_total all_in all-in plus add adds adding add_up adds_up added_up both including bring
      brings bringing subtotal between_them across came_to come_to comes_to whole another extra +`,
    difference: `difference gap change changed minus leaving leave leaves left left_over remaining remain remains
      rest else other discount discounted save saves saved saving savings extra additional another net margin spread ahead
      behind apart shortfall surplus overspend excess headroom spare to_go away off by before after until
      newer older better worse faster slower improvement improved gain loss profit return lose between swing further
      excluding non- except apart_from aside_from other_than −`,
    share:
      "of share portion proportion rate ratio percentage accounts account accounting represents representing make_up makes_up made_up making_up out_of margin takes",
    quotient: "ratio ratios turnover coverage roa roe roic multiple divide divided dividing",
    benchmark: "often generally typically usually considered regarded rule_of_thumb benchmark threshold ideal",
    mean: "average averages averaged averaging avg mean median midpoint typical typically usual usually",
    product: `per each every apiece times × ÷ / at works_out work_out comes_to come_to equals equivalent based_on
      worth = so that's that_is twice double makes make of_that_is of_this_is of_that_would covers lasts pace`,
    rescale: "to_double doubling double_it halve halving halved each_way round_trip both_ways",
    whole: "in_total total altogether overall in_all all_told",
    nothing: "no none never nothing",
    entry: `charge charges purchase purchases transaction transactions payment payments spending order orders record records
      expense expenses cost costs item one day week month year hour`,
    most: `largest biggest highest greatest top most most_expensive priciest costliest dearest longest heaviest
      busiest peak peaked strongest best worst`,
    least: "smallest lowest least cheapest least_expensive shortest lightest quietest fewest weakest",
    priced:
      "most_expensive priciest costliest dearest cheapest least_expensive cost costs cheaper dearer pricier more_expensive less_expensive",
    often: "often frequently times per each rate",
    judged: "best worst",
    second: "second 2nd next runner-up",
    third: "third 3rd",
    latest: "latest most_recent newest currently current now last_paid",
    earliest: "earliest oldest",
    recent: "last past previous recent",
    credit: "available in_credit have has profit profits surplus gain earned received paid_you were_paid got_paid",
    surplus: "in_credit profit profits surplus are_owed owes_you",
    deficit: "owe owes overdrawn deficit loss losses in_debt in_arrears",
    debit: `owe owes owed owing overdrawn overdraft debt deficit loss losses lost negative minus below short
      shortfall due paid spent outstanding`,
    previous: `previous previously prior last earlier before ago from originally original old former formerly
      baseline initially initial started start starting opening opened beginning began used_to had_been then past first normal normally
      usual usually typical preceding than versus vs compared_with compared_to against was_at →`,
    target: `budget budgeted budgets target targets targeted goal plan planned forecast expected expect quota
      benchmark aim aiming allowance allocated allotted set_aside limit limits threshold cap capped caps
      rated rating alarm alert trip trips slo sla reference range allowed allows allow capacity maximum
      max minimum ceiling cutoff cut-off bound normal healthy safe acceptable recommended should must
      up_to under below above over within exceed exceeds exceeded against versus vs than of permitted
      level point line mark spec < >`,
    high: `high highs max maximum peaks peaking up_to to reach reached reaching hit worst best record cap
      capped limit spike spiked as_much_as warmest hottest range and`,
    low: `low lows min minimum bottom from down_to at_least best worst between as_little_as dip drop dropping
      coldest range`,
    span: "over_the over_a",
    idiom: `you_mean i_mean make_up makes_up made_up making_up set_up follow-up follow_up sign_up pick_up picked_up put_down
      down_payment break_down breaks_down broken_down year_over_year year-over-year month_over_month
      month-over-month quarter_over_quarter quarter-over-quarter week_over_week falls_outside falls_in
      falls_on ended_up end_up up_front took_up takes_up take_up taking_up ate_up eats_up followed_up
      not_only used_up at_most most_of top_up on_top_of over_time off-peak`,
  },
  keys: {
    generic: "amount value total count number num current result level data date time id name",
    count: `count rows records transactions orders customers users items units participants qty quantity num
      number visits tickets groups shown distinct`,
    money: "amount spent received price cost balance revenue salary income net debit credit payment fee",
    ratio: "rate ratio share margin growth change churn retention yoy mom fraction utilization utilisation return",
    change: "change growth yoy mom qoq wow delta trend",
    signed: "balance net profit income earnings return",
    surplus: "profit surplus",
    deficit: "owed owing due debt deficit loss arrears overdrawn outstanding",
    score: "rating stars satisfaction rank id code postcode zip",
    id: "id number no nr",
    unit: "currency ccy unit units uom",
    notUnit: `min m s h d a t p c f g l w v x in pa ma mo day month year week hour night nights second point
      points pts bar ft cal ct pp ha ah pg kn times cup cups quarters fold pound pounds deg degree kr rs
      bp hp hr mi db sec`,
    total: "total sum",
    previous:
      "previous prev prior last_year last_month last_week last_quarter before original old former baseline opening starting initial",
    target: `budget budgeted target goal planned forecast expected quota benchmark limit threshold cap rated
      alarm slo sla reference allowed allowance capacity reorder`,
    mean: "average avg mean median",
    high: "highest max maximum peak",
    low: "lowest min minimum",
    latest: "latest current closing",
    weakLabel: `true false none null high low normal medium open closed done active ok good bad new old other others
      largest second third fourth fifth smallest first last total all actual standard`,
  },
  periods: {
    "day 0": "today",
    "day -1": "yesterday",
    "week 0": "this_week",
    "week -1": "last_week",
    "month 0": "this_month",
    "month -1": "last_month",
    "quarter 0": "this_quarter",
    "quarter -1": "last_quarter",
    "year 0": "this_year year_to_date",
    "year -1": "last_year",
  },
  synonyms: {
    spend: "spent expense expenditure outgoings",
    receive: "income earned earnings",
    average: "avg mean",
    highest: "max maximum largest biggest peak warmest hottest",
    lowest: "min minimum smallest coldest",
    temperature: "temp",
    quantity: "qty",
    place: "position",
    sales: "sold",
    due: "owe owed owing outstanding",
    limit: "threshold cap",
    departs: "departure leaves",
    arrives: "arrival lands",
    labour: "labor",
    now: "current",
  },
};
