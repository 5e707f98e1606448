/** How the names of each month begin in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const NAMES = [
  "january januar janvier enero gennaio janeiro januari janner",
  "february februar fevrier febrero febbraio fevereiro februari",
  "march marz mrz mars marzo marco maart mrt",
  "april avril abril aprile",
  "may mai mayo maggio maio mei",
  "june juni juin junio giugno junho",
  "july juli juillet julio luglio julho",
  "august aout agosto augustus",
  "september septembre septiembre settembre setembro",
  "october oktober octobre octubre ottobre outubro",
  "november novembre noviembre novembro",
  "december dezember decembre diciembre dicembre dezembro",
].map((names) => names.split(" "));

/** The month, from 1, that a name or its abbreviation stands for. The word is in lower case, without accents. */
export function monthOf(word: string): number | undefined {
  if (word.length < 3) return undefined;
  const months = NAMES.flatMap((names, index) => (names.some((name) => name.startsWith(word)) ? [index + 1] : []));
  return months.length === 1 ? months[0] : undefined;
}
