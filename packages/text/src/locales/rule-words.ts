/** The words that the verifier's rules look for, as lists of phrases by what they mean. */
export type RuleWords = Readonly<Record<string, string>>;
