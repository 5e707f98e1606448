import type { CipWarning } from "../errors.js";
import { invalidConfig } from "./scoring-config.js";

/** A change of status that someone should hear of. */
export interface StatusTransition {
  /** Left out, it is any other status, or none. */
  readonly from?: string;
  readonly to: string;
  /** The name that the record carries, such as `became_hot`. */
  readonly type: string;
}

/** A lead's status before and after it was scored. */
export interface StatusChange {
  readonly leadId: string;
  readonly from: string | undefined;
  readonly to: string | undefined;
  readonly score?: number;
  /** Anything that the callbacks need, passed on as it is. */
  readonly details?: Readonly<Record<string, unknown>>;
}

/** The record of a configured transition. */
export interface LeadEscalation extends StatusChange {
  readonly id: string;
  readonly type: string;
  /** ISO 8601. */
  readonly createdAt: string;
}

/** Receives each record. It may be async. */
export type EscalationCallback = (escalation: LeadEscalation) => unknown;

/** What an `EscalationDetector` watches for, and whom it tells. */
export interface EscalationDetectorOptions {
  /** The first that fits is used. */
  readonly transitions: readonly StatusTransition[];
  readonly callbacks?: readonly EscalationCallback[];
}

/** Raises a record when a lead's status changes in a configured way. It keeps nothing about any lead. */
export class EscalationDetector {
  readonly #transitions: readonly StatusTransition[];
  readonly #callbacks: readonly EscalationCallback[];

  constructor({ transitions, callbacks = [] }: EscalationDetectorOptions) {
    const faulty = transitions.findIndex(({ from, to, type }) => !to || !type || from === to);
    if (faulty >= 0)
      throw invalidConfig(`transitions[${faulty}] needs a type, and a "to" that differs from its "from".`);
    this.#transitions = [...transitions];
    this.#callbacks = [...callbacks];
  }

  /** Waits for every callback. One that fails becomes a warning and does not hold back the others. */
  async check(
    change: StatusChange,
  ): Promise<{ readonly escalation: LeadEscalation | undefined; readonly warnings: readonly CipWarning[] }> {
    const transition = this.#transitions.find(({ from = change.from, to }) => from === change.from && to === change.to);
    if (!transition || change.from === change.to) return { escalation: undefined, warnings: [] };
    const escalation = Object.freeze({
      ...change,
      id: crypto.randomUUID(),
      type: transition.type,
      createdAt: new Date().toISOString(),
    });
    const outcomes = await Promise.allSettled(this.#callbacks.map(async (callback) => callback(escalation)));
    // The error's own message is left out, as it may quote the lead's details.
    const warnings = outcomes.flatMap(({ status }, index) =>
      status === "rejected"
        ? [{ code: "callback_failed", message: `callbacks[${index}] failed on escalation ${escalation.id}.` }]
        : [],
    );
    return { escalation, warnings };
  }
}
