import { abortedError, throwIfAborted } from "../llm/abort.js";

/** A reader that walked away cannot be told from a slow one, so this is how long either keeps others waiting. */
const MAX_IDLE_MS = 1000;

/** The right to take a turn. Once it is left or lost, its methods do nothing. */
export interface Place {
  /** Says whether the turn is waiting on its reader. If it waits too long while others queue, it loses its place. */
  setIdle(idle: boolean): void;
  leave(): void;
}

/** The turns of one conversation. It exists only while one of them runs. */
interface Line {
  readonly waiting: Set<() => void>;
  holder?: Place;
  isIdle?: boolean;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** Lets the turns of each conversation run one at a time, in the order they were asked for. */
export class TurnQueue {
  readonly #lines = new Map<string, Line>();

  /** Runs a turn once the earlier turns of that conversation have ended. */
  async run<Value>(conversationId: string, turn: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
    const place = await this.enter(conversationId, signal);
    try {
      return await turn();
    } finally {
      place.leave();
    }
  }

  /** Waits for a place, which the caller must leave. This is for a turn that streams. */
  async enter(conversationId: string, signal?: AbortSignal): Promise<Place> {
    throwIfAborted(signal);
    const line = this.#lines.get(conversationId);
    if (!line) return this.#grant(conversationId, { waiting: new Set() });
    return new Promise((resolve, reject) => {
      const admit = (): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(this.#grant(conversationId, line));
      };
      const giveUp = (): void => {
        line.waiting.delete(admit);
        watchIdleHolder(line);
        if (signal) reject(abortedError(signal));
      };
      signal?.addEventListener("abort", giveUp, { once: true });
      line.waiting.add(admit);
      watchIdleHolder(line);
    });
  }

  #grant(conversationId: string, line: Line): Place {
    const place: Place = {
      setIdle: (idle: boolean): void => {
        if (line.holder !== place) return;
        line.isIdle = idle;
        watchIdleHolder(line);
      },
      leave: (): void => {
        if (line.holder !== place) return;
        place.setIdle(false);
        line.holder = undefined;
        const [admit] = line.waiting;
        if (admit) line.waiting.delete(admit);
        else this.#lines.delete(conversationId);
        admit?.();
      },
    };
    line.holder = place;
    this.#lines.set(conversationId, line);
    return place;
  }
}

function watchIdleHolder(line: Line): void {
  if (line.isIdle && line.waiting.size > 0) {
    line.idleTimer ??= setTimeout(() => line.holder?.leave(), MAX_IDLE_MS);
  } else {
    clearTimeout(line.idleTimer);
    line.idleTimer = undefined;
  }
}
