import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of the scaffolds that come with this package, or of one of their domains, for `CIP.fromDirectory`. */
export function bundledScaffolds(domain?: "personal_finance" | "health_wellness" | "customer_support"): string {
  return join(fileURLToPath(new URL("../scaffolds", import.meta.url)), domain ?? "");
}
