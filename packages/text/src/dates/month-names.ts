/** How the names of each month begin in English, German, French, Spanish, Italian, Portuguese, Dutch, Swedish and Polish. */
const NAMES = [
  "january januar janvier enero gennaio janeiro januari janner styczen stycznia",
  "february februar fevrier febrero febbraio fevereiro februari feber luty lutego",
  "march marz mrz mars marzo marco maart mrt marzec marca",
  "april avril abril aprile kwiecien kwietnia",
  "may mai mayo maggio maio mei maja",
  "june juni juin junio giugno junho czerwiec czerwca",
  "july juli juillet julio luglio julho lipiec lipca",
  "august aout agosto augustus augusti sierpien sierpnia",
  "september septembre septiembre settembre setembro wrzesien wrzesnia",
  "october oktober octobre octubre ottobre outubro pazdziernika",
  "november novembre noviembre novembro listopada",
  "december dezember decembre diciembre dicembre dezembro grudzien grudnia",
].map((names) => names.split(" "));

/** The month, from 1, that a name or its abbreviation stands for. The word is in lower case, without accents. */
export function monthOf(word: string): number | undefined {
  if (word.length < 3) return undefined;
  const months = NAMES.flatMap((names, index) => (names.some((name) => name.startsWith(word)) ? [index + 1] : []));
  return months.length === 1 ? months[0] : undefined;
}
