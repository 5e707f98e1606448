export { type ReadSourceOptions, readSource } from "./read-source.js";
