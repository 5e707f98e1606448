import { tableKit } from "@feed/core/kit";
import { type RawBuilder, sql } from "kysely";

type Sql = RawBuilder<unknown>;

/** Most cells are plain ASCII, and for them a lower case is ten times as fast as the regular expressions. */
function withShortcut(text: Sql, inFull: Sql): Sql {
  const isPlain = sql`octet_length(${text}) = length(${text}) and strpos(${text}, '  ') + strpos(${text}, chr(9))
    + strpos(${text}, chr(10)) + strpos(${text}, chr(13)) = 0 and right(${text}, 1) <> '.'`;
  const tidy = sql`regexp_replace(btrim(regexp_replace(${inFull}, ${"\\s+"}, ' ', 'g')), '(?<=.)[.]$', '')`;
  return sql`(case when ${isPlain} then lower(btrim(${text}) collate "C") else ${tidy} collate "C" end)`;
}

function lower(text: Sql, hasIcu: boolean): Sql {
  return hasIcu ? sql`lower(${text} collate "und-x-icu")` : sql`lower(${text})`;
}

/** A text as filters compare it. It must give what `foldText` of @feed/core gives. */
export function folded(text: Sql, hasIcu: boolean): Sql {
  const { from, to } = tableKit.PLAIN_LETTERS;
  const bare = sql`regexp_replace(normalize(${text}, NFKD), ${"[\u0300-\u036f]"}, '', 'g')`;
  return withShortcut(text, sql`replace(translate(${lower(bare, hasIcu)}, ${from}, ${to}), 'ß', 'ss')`);
}

/** What the spellings of one label share. Unlike filters, groups keep accents apart. */
export function labelKey(text: Sql, hasIcu: boolean): Sql {
  return withShortcut(text, sql`translate(${lower(sql`normalize(${text}, NFKC)`, hasIcu)}, '‘’–—', ${"''--"})`);
}
