export { cite } from "./verify/cite.js";
export { stripCitations } from "./verify/strip-citations.js";
export { verify } from "./verify/verify.js";
