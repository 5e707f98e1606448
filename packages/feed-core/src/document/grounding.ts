/** How closely a reader must keep to the evidence. */
export type Grounding = "strict" | "standard" | "open";

export const GROUNDINGS: readonly Grounding[] = ["strict", "standard", "open"];
