/** A text, statement or figure that keeps what was worked out about it. */
export interface HasMemo {
  readonly memo: Map<unknown, unknown>;
}

/**
 * Makes a function work once for each owner. The result is kept on the owner: in a `WeakMap` it would outlive
 * quick collections, and keep the whole answer and its evidence with it.
 */
export function once<Owner extends HasMemo, Result extends object>(
  work: (owner: Owner) => Result,
): (owner: Owner) => Result {
  return (owner) => {
    let result = owner.memo.get(work) as Result | undefined;
    if (!result) {
      result = work(owner);
      owner.memo.set(work, result);
    }
    return result;
  };
}
