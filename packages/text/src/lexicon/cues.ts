import { phraseTable } from "../words/phrase-table.js";

const WORDS = {
  rise: `rose rise rises risen rising up increase increased increases increasing grew grow grows grown growing growth climbed climbing
    jumped jump surged spiked gained raised hike uptick stieg stiegen gestiegen anstieg erhöht erhöhung zugenommen subió subieron subida aumentó aumentaron
    aumento creció crecieron subido aumentado augmenté augmentation hausse aumentato aumentou subiu 增长 增加 上升 上涨 提高 提升 升至 増加 上昇 増 増え 上が 증가 상승 늘 올랐 aumentata aumentati aumentate cresciuta salita crescita aumentaram subiram alta augmentée augmentés incremento incrementó gestegen steeg stijging cresciuto cresceu salito augmente progressé`,
  fall: `fell fall falls fallen falling down decrease decreased decreases decreasing dropped drop drops dropping declined decline declining
    shrank shrunk slipped dipped dip lost shed slid plunged cut reduced reduction lowered eased sank gesunken sanken rückgang gefallen gesenkt verringert
    bajó bajaron bajado bajada disminuyó cayó cayeron caída descenso baissé baisse diminué diminuito caiu 下降 减少 下滑 降低 下跌 降至 減少 低下 減 下が 下落 감소 하락 줄었 diminuita diminuiti diminuite scesa calata calo caíram queda baissée diminuée recul disminuido redujo reducción gedaald daalde daling sceso calato diminuiu baixou reculé`,
  above: `above over more higher greater larger bigger longer heavier pricier dearer costlier exceeds exceeded exceeding exceed past beyond
    more_expensive on_top_of warmer hotter mehr höher über teurer más por_encima superior supera plus_que de_plus au-dessus 高出 高于 超过 超出 多出 上回 초과 acima sopra più hoger`,
  below: `below under less lower fewer smaller shorter lighter cheaper short shy beneath less_expensive short_of falling_short_of falls_short_of fell_short_of fall_short_of cooler colder weniger niedriger unter günstiger
    billiger menos por_debajo inferior moins_que de_moins en_dessous 低于 少于 下回 미달 abaixo sotto meno lager`,
  faster: "faster quicker speedier schneller",
  slower: "slower langsamer",
  none: `up_to make_up makes_up made_up making_up add_up adds_up added_up set_up follow-up follow_up sign_up pick_up picked_up put_down
    putting_down down_payment break_down breaks_down broken_down year_over_year year-over-year month_over_month month-over-month
    quarter_over_quarter quarter-over-quarter week_over_week falls_within falls_outside falls_in falls_on fall_within the_past left_over
    ended_up end_up runner-up up_front took_up takes_up take_up taking_up ate_up eats_up cut-off followed_up not_only used_up`,
  from: "from von desde 从 由",
  to: "to auf 至 到 →",
  than: `than versus vs vs. against compared_with compared_to unlike behind ahead_of relative_to instead_of rather_than except excluding non-
    besides apart_from aside_from other_than after since without als gegenüber frente_a que 比 より 보다 대비 contro contra contre rispetto par_rapport respecto`,
  negation: "not n't no never neither nor cannot nicht kein keine pas 不 没有 未",
  condition: "if unless suppose supposing assuming assume say for_example for_instance e.g. wenn falls si 如果 若 假设",
  modal: `would could should might may must need needs needed aim try consider 'd will 'll want keep stay recommended ideally
    würde könnte sollte`,
  proposal: "try aim aiming consider capping limiting suggest set_aside setting_aside",
  inference: `inference infer inferred i_estimate i'd_estimate my_estimate i_think i_guess i_suspect i_believe my_guess probably likely
    presumably perhaps possibly speculation speculative assumption extrapolating extrapolation general_knowledge rule_of_thumb
    not_from_the_document outside_the_document typically generally usually`,
  speech: `stating describing noting mentioning commenting calling praising said says say saying wrote writes writing stated states noted notes told quoted described describes called calls reported reports
    added adds commented comments warned warns cautioned explained remarked according_to words put_it reads mentions mentioned advised
    advises recommends complained praised laut schreibt schrieb sagte sagt dijo según escribió selon 表示 说 称 指出 述べ`,
  sum: `total totals totaled totalled totaling totalling together combined combine sum altogether overall in_all all_in all-in plus add adds adding
    add_up adds_up added_up both including bring brings bringing subtotal between_them across + = zusammen insgesamt gesamt summe en_total
    juntos suman suma au_total ensemble 合计 共 总 加起来 合計 合わせ 합계 총 totale insieme totaal samen`,
  difference: `difference gap change changed minus leaving leaves left left_over remaining remain remains rest save saves saved saving savings extra
    additional another net margin spread ahead behind apart shortfall surplus overspend excess headroom spare to_go away off by later earlier
    before after until newer older better worse improvement improved gain loss between swing short further excluding non- except apart_from aside_from other_than − differenz unterschied um
    übrig bleiben diferencia quedan ahorro différence écart reste 差 剩 比 多 少 残`,
  share: `of share portion proportion rate ratio percentage accounts account accounting represents representing make_up makes_up made_up making_up
    out_of margin anteil quote des der del 占 率 割合 占め`,
  mean: "average averages averaged averaging avg mean median midpoint typical durchschnitt durchschnittlich schnitt media promedio moyenne 平均 均",
  product: `per each every apiece times × x * ÷ / at works_out work_out comes_to come_to equals equivalent = based_on pro je por cada par chaque 每 按 均 あたり`,
  double: "both round_trip return each_way twice double two pair half halving halve",
  other: `other others next another else rest remaining remainder miscellaneous runner-up cheapest lowest highest largest smallest biggest second former latter respectively
    followed_by jeweils bzw respectivamente 分别 それぞれ`,
  respectively: "respectively former latter jeweils bzw respectivamente respectivement 分别 それぞれ",
  present:
    "now currently current today latest most_recent this_month this_year this_quarter aktuell derzeit jetzt actualmente ahora 目前 现在",
  streak: "in_a_row straight consecutive of_their_last of_the_last of_his_last of_her_last of_your_last of_its_last",
  pronoun: "he she his her him",
  clause: ", ( ) | and which or as_well_as — – und y et e 、 和",
  turn: "; but while whereas although though however versus vs vs. compared_with compared_to against aber während pero mientras mais tandis 而 但",
} as const;

/** What a word says about the figures near it. */
export type Cue = keyof typeof WORDS;

/** The longest phrase wins, so that "make up" is no rise. */
export const CUES = phraseTable(Object.entries(WORDS) as [Cue, string][]);
