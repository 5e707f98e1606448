const SOURCE =
  "(?:documents?|data|evidence|reports?|records?|sources?|information|materials?|statements?|file|context)";
const THE_SOURCE = String.raw`(?:this|the|these|your|any)(?: \w+){0,2} ${SOURCE}`;
const NOT = "(?:not|n['’]t|never)";

/** The standard refusal and the wordings near it. */
export const REFUSALS: readonly string[] = [
  String.raw`(?:${NOT}(?: \w+)? |un)(?:supported|covered|stated|mentioned|provided|specified|included|given|addressed|available|found|listed|recorded|shown|answered|determined) (?:by|in|from) ${THE_SOURCE}`,
  String.raw`${SOURCE}(?: provided)? (?:does|do|did) ?${NOT}(?: \w+ly)? (?:support|say|state|mention|cover|contain|include|specify|provide|give|list|show|address|record|have)`,
  `${SOURCE} (?:has|have|contains?|gives?|provides?|holds?|includes?) no (?:information|data|figures?|details?|evidence|mention|record)`,
  String.raw`no (?:information|data|evidence|mention|record)\b[^.\n]{0,60} in ${THE_SOURCE}`,
  String.raw`(?:cannot|can['’]t|unable to) (?:answer|determine|tell|say|find|confirm)\b[^.\n]{0,60} (?:from|in|based on|with) ${THE_SOURCE}`,
  String.raw`dokuments? nicht (?:belegt|gestützt|unterstützt|gedeckt|enthalten|hervor)|nicht (?:durch|von|in|im) (?:\w+ )?dokument`,
  "no (?:está |se |es )?(?:respalda|sustenta|admiti|consta|indica|figura)\\S{0,4} (?:por|en) (?:este|el) documento",
  "(?:non|pas) (?:étayé|pris en charge|confirmé|indiqué|couvert|mentionné)\\S{0,2} (?:par|dans) (?:ce|le) document",
  "(?:non|não) (?:è |é )?(?:supportat|suportad|sustentad)\\S{1,2} (?:da|por) (?:questo|este) documento",
  "(?:文档|文件|资料|报告)中?(?:不支持|未提供|未提及|没有|无法)",
  "(?:文書|資料|ドキュメント)(?:では|には|からは|に)(?:裏付け|記載|確認|サポート)",
];
