import { type CipOptions, CIP as PortableCIP } from "../cip.js";
import { checkConfig } from "../domain/check-config.js";
import type { DomainConfig } from "../domain/domain-config.js";
import { uniteConfigs } from "../domain/unite-configs.js";
import { CipError } from "../errors.js";
import { MockProvider } from "../llm/mock-provider.js";
import type { Provider } from "../llm/provider.js";
import { ScaffoldEngine } from "../selection/scaffold-engine.js";
import { type DomainDirectory, loadDomainDirectory } from "./load-domain-directory.js";

/** The options of a `CIP` that a folder does not give. */
type OtherOptions = Omit<CipOptions, keyof DomainDirectory | "provider">;

/** The options of `CIP.fromDirectory`. */
export interface DirectoryOptions extends OtherOptions {
  /** Settings that win over the folder's, and rules that add to its own. */
  readonly config?: Partial<DomainConfig>;
}

/** Picks a scaffold for each question, asks a model, and releases only what met the rules. One serves all requests. */
export class CIP extends PortableCIP {
  /** Loads a folder's scaffolds, and unites the rules of any `_domain.yaml` in it with `config`. */
  static async fromConfig(
    config: DomainConfig,
    directory: string,
    provider: Provider | "mock",
    options: OtherOptions = {},
  ): Promise<CIP> {
    return new CIP({ ...options, ...(await loadDomainDirectory(directory, config)), provider: providerOf(provider) });
  }

  /** Loads a folder of one domain or several, each with the config in its `_domain.yaml`. */
  static async fromDirectory(
    directory: string,
    provider: Provider | "mock",
    options: DirectoryOptions = {},
  ): Promise<CIP> {
    const folder = await loadDomainDirectory(directory);
    return new CIP({
      ...options,
      ...(options.config ? overridden(folder, options.config) : folder),
      provider: providerOf(provider),
    });
  }
}

/** Of the names that the Python library takes here, only "mock" needs no vendor's SDK. */
function providerOf(given: Provider | string): Provider {
  if (typeof given !== "string") return given;
  if (given === "mock") return new MockProvider({ record: false });
  const advice = "Pass anthropic(), openai(), or createProvider(name) of cip-feed.";
  throw new CipError("unknown_provider", `Only the provider "mock" can be given by name here. ${advice}`);
}

/** The folder with these settings laid over each of its configs. Scaffolds that shared a config still do. */
function overridden(folder: DomainDirectory, settings: Partial<DomainConfig>): DomainDirectory {
  checkConfig({ name: "", systemPrompt: "", ...settings });
  // Selecting by id throws the error that lists the known ones.
  const scaffoldId = settings.defaultScaffoldId;
  if (scaffoldId !== undefined) new ScaffoldEngine(folder.registry, folder).select({ userInput: "", scaffoldId });
  const united = new Map([...folder.domains.values()].map((config) => [config, uniteConfigs(config, settings)]));
  const domains = new Map([...folder.domains].map(([id, config]) => [id, united.get(config) ?? config]));
  return { ...folder, config: uniteConfigs(folder.config, settings), domains };
}
