const LONGEST = 60;

/** Users' text as a message shows it: on one line, in quotes, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);
}
