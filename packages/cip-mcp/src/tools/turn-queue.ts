/** Runs the turns of a conversation one after another. Side by side, all but one would have to ask the model again. */
export class TurnQueue {
  readonly #last = new Map<string, Promise<unknown>>();

  async run<Value>(conversationId: string, turn: () => Promise<Value>): Promise<Value> {
    const current = (this.#last.get(conversationId) ?? Promise.resolve()).then(turn, turn);
    this.#last.set(conversationId, current);
    try {
      return await current;
    } finally {
      if (this.#last.get(conversationId) === current) this.#last.delete(conversationId);
    }
  }
}
