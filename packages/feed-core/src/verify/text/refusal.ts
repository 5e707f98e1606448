export { findRefusal } from "@cip-feed/text";
