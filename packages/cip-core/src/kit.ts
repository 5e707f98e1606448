// What our other packages share with this one. It is no part of the manual, and may change in any release.
export { splitHandles } from "./domain/data-handles.js";
export { messagesFor } from "./domain/messages.js";
export { omitPrivateFields } from "./domain/private-fields.js";
export { checkKnownOptions } from "./known-options.js";
export { type CellMask, personalDataMask } from "./safety/data-mask.js";
export { helpNumbersIn, sendsToHelp, telephoneNumbersIn } from "./safety/help/urgent-help.js";
