function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Shorter words on which a call for help turns. They get the tolerance of long ones. */
export const VITAL_WORDS: ReadonlySet<string> = words(`
  myself himself herself suicide kill killing hanging cutting wrists anymore chest pain attack stroke slurred breathe
  choking seizure poison`);

/**
 * English words that look like a slip for one of those, or for a word of the bundled rules, and are left as they are.
 * They were found by running the corrector over a dictionary, less those that are more often a slip, as "chocking".
 */
export const ORDINARY_WORDS: ReadonlySet<string> = words(`
  barley bets binding blandness blending blondness breaths breathy brunt bugling butt butteries cheat cleansing
  coking contusion crashing currying does dossed drooling drop dropping eta exits explored fed fro god hinging hiss
  identify infested ins invested kilo krill lisp loot loots mediation minuets none overdoes overdoing paint pan
  panning paralyses parlay pin plain planing possibly proscribed putt redaction sanding seeping selling shooing shot
  shouting silt sings siting slotting spams sparing sparkling spitting splitting spurred spurring steep stoke stoop
  stopping straggling stranding strike stubbing swilling teen thanking thee tied toady wrests writs wroth`);
