import { abortedError, throwIfAborted } from "../llm/abort.js";

/** A reader that walked away cannot be told from a slow one, so this is how long either keeps others waiting. */
const READER_PATIENCE_MS = 1000;

/** The right to take a turn. Once it is left or lost, its methods do nothing. */
export interface Place {
  /** Says whether the turn is waiting on its reader. If it waits too long while others queue, it loses its place. */
  setIdle(idle: boolean): void;
  leave(): void;
}

/** Lets the turns of one conversation run one at a time, in the order they were asked for. */
export class TurnQueue {
  readonly #waiting = new Set<() => void>();
  #holder: Place | undefined;
  #idle = false;
  #idleTimer: NodeJS.Timeout | undefined;

  async enter(signal: AbortSignal | undefined): Promise<Place> {
    throwIfAborted(signal);
    if (!this.#holder) return this.#grant();
    return new Promise((resolve, reject) => {
      const admit = (): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve(this.#grant());
      };
      const giveUp = (): void => {
        this.#waiting.delete(admit);
        this.#watchIdleHolder();
        if (signal) reject(abortedError(signal));
      };
      signal?.addEventListener("abort", giveUp, { once: true });
      this.#waiting.add(admit);
      this.#watchIdleHolder();
    });
  }

  #grant(): Place {
    const place: Place = {
      setIdle: (idle: boolean): void => {
        if (this.#holder === place) this.#setIdle(idle);
      },
      leave: (): void => {
        if (this.#holder === place) this.#admitNext();
      },
    };
    this.#holder = place;
    return place;
  }

  #admitNext(): void {
    this.#holder = undefined;
    this.#setIdle(false);
    const [admit] = this.#waiting;
    if (!admit) return;
    this.#waiting.delete(admit);
    admit();
  }

  #setIdle(idle: boolean): void {
    this.#idle = idle;
    this.#watchIdleHolder();
  }

  #watchIdleHolder(): void {
    if (this.#idle && this.#waiting.size > 0) {
      this.#idleTimer ??= setTimeout(() => this.#admitNext(), READER_PATIENCE_MS);
    } else {
      clearTimeout(this.#idleTimer);
      this.#idleTimer = undefined;
    }
  }
}
