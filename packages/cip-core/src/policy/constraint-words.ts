/** Fragments of the patterns that the constraint parser reads. They apply to text with single spaces, in any case. */

/** The end of a word or a number: "0" does not end inside "0.7", nor "brief" inside "brief-case". */
export const END = "(?![\\p{L}\\p{N}_%/]|[.,]\\d|[-'’][\\p{L}\\p{N}])";
export const IS = "(?: ?[:=] ?| (?:(?:is|of|to|at|should be|must be) )?)";
export const EQUALS = " ?[:=] ?";
export const YES = "(?:true|yes|on)";
export const NO = "(?:false|no|off)";
export const DO_NOT =
  "(?:do not|don['’]?t|never|(?:must|should|shall|may) (?:not|never)|(?:must|should)n['’]?t|cannot|can['’]?t)(?: ever)?";

export const COURTESY =
  "please|pls|plz|kindly|thanks a lot|many thanks|thanks|thank you(?: very much)?|thx|if you (?:can|could|would)|(?:if|when|where) possible";

/** Words before a constraint that add nothing to it. None of them may negate or hedge. */
export const LEAD_IN: string = [
  COURTESY,
  "(?:can|could|would|will) you|i(?:['’]d| would) (?:like|prefer)|i (?:want|need|prefer)|let['’]s|try|make sure|be sure|remember|feel free|there(?: is|['’]s| should be)",
  "and|also|but|then|plus|yet|just|only|always|now|ok|okay|you|must|should|to|be|being|stay|get|go|use|using|set|enable|turn on|switch|apply|change|lower|raise|reduce|increase",
  "keep|keeping|make|give|write|explain|answers?|respond|reply|replies|responses?|output|format(?:ted)?|present|put|break|show|list|prefer|sound",
  "it|them|this|things|everything|me|your|the|an?|in|into|as|with|more|very|really|extra|super|much|bit|little|slightly",
].join("|");

/** Words after a constraint that add nothing to it. */
export const TAIL: string = `${COURTESY}|only|too|as well|instead(?! of)|mode|format|style|form|version|answers?|responses?|reply|replies|output|as (?:possible|you can)|with (?:it|me)|for me|this time|entirely|altogether|at all|in total|total|long`;

/** Words that start a new constraint within a clause. */
export const CONNECTOR = "and|but|then|also|plus|yet|&|\\+|/|[-–—]";
/** Words that may start a new constraint, or a qualifier that is then reported as unread. */
export const PREPOSITION = "in|with|without|using|about|like|for|as|on|so|because|while|instead of|rather than";

/** In "never include tables and bullet points" these are part of the value, unless a verb leads them in. */
export const ALSO_DESCRIBING =
  "bullet|structured|narrative|prose|paragraphs|table|tabular|json|numbered|brief|short|concise|succinct|terse|compact|creativ|imaginative|precis|aggressive|balanced";
export const TONES = "friendly|blunt|gentle|clinical|encouraging|formal|casual|professional";
/** What a request for brevity turns down: "don't be verbose", "less wordy". */
export const LONG_WINDED = "verbose|wordy|long[ -]winded|lengthy|rambling";
/** After one of these a courtesy word is part of a value: "must include a thank you". */
export const BEFORE_A_NOUN = "an?|the|words?|phrase|say|saying|of|and|or";

export const NEGATION =
  "no|not|never|nor|neither|none|nothing|without|avoid|stop|less|refrain|refuse|cannot|dont|\\p{L}{1,9}n['’]t|forbidden|disallowed|instead of|rather than";
/** Words that make a wish conditional, or take it back. */
export const HEDGE =
  "if|unless|except|when|whenever|until|provided|otherwise|maybe|perhaps|sometimes|kidding|never ?mind|scratch that|ignore that|cancel|or|nor";
/** A negation whose object comes in a later clause: "do not, ever, …" or "never do these:". */
export const OPEN_NEGATION: string = `(?:${NEGATION})(?: (?:ever|to|do|you|that|really|want|should|must|way))*$|(?:${NEGATION})${END}.{0,80}(?::|following|these|circumstances?|account|reason|case|means|point|time)$`;
/** An unfinished clause or a heading, which may say anything of what follows: "it is wrong to", "Banned:". */
export const UNFINISHED = "to$|[^ :]{1,40} ?:$";
/** Unread text that narrows a relaxation: "only for staff", "but not the medical ones". */
export const NARROWING = "^only |^not (?!too |so |very |overly )|\\bones?$|disclaim|prohibit";
