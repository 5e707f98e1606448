const LONGEST = 60;

/** Users' text as a message shows it: on one line, in quotes, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);
}

/** A text cut to a length, by default that of a line or two. */
export function shortened(text: string, longest = 120): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/\p{Cs}$/u, "")}…` : text;
}
