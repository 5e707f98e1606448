import { expect, it } from "vitest";
import { scaffoldHead } from "../../../../test/support/scaffolds.js";
import { CIP, MockProvider, parseDomain, parseScaffold, ScaffoldRegistry } from "../portable.js";

it("serves a domain and its scaffolds from text, with no files", async () => {
  const config = parseDomain("default_scaffold_id: only\nprohibited_indicators:\n  promise: [guaranteed]\n");
  const registry = new ScaffoldRegistry([parseScaffold(scaffoldHead("only"))]);
  const provider = new MockProvider({ replies: ["Rent is high. Gains are guaranteed."] });
  const { response } = await new CIP({ config, registry, provider }).run("hello");
  expect(response.content).toBe("Rent is high. [Removed: contains prohibited content]");
});

it("takes an object with a file's keys", () => {
  expect(parseDomain({ name: "shop", private_fields: ["iban"] })).toMatchObject({
    name: "shop",
    privateFields: ["iban"],
  });
});

it("refuses a misspelt rule, with its line", () => {
  expect(() => parseDomain("name: a\nprivate_feilds: [iban]", { file: "d.yaml" })).toThrow(/^d\.yaml:2: Unknown key/);
});
