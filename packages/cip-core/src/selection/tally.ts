/** A sum for each numbered thing, which knows the things that have one, so that no step visits them all. */
export class Tally {
  readonly sums: Float64Array;
  readonly #touched: Int32Array;
  readonly #isUntouched: Uint8Array;
  #count = 0;

  constructor(size: number) {
    this.sums = new Float64Array(size);
    // `addRange` writes one place ahead.
    this.#touched = new Int32Array(size + 1);
    this.#isUntouched = new Uint8Array(size).fill(1);
  }

  get touched(): Int32Array {
    return this.#touched.subarray(0, this.#count);
  }

  has(number: number): boolean {
    return this.#isUntouched[number] === 0;
  }

  add(number: number, amount: number): void {
    this.sums[number] = (this.sums[number] as number) + amount;
    if (this.has(number)) return;
    this.#isUntouched[number] = 0;
    this.#touched[this.#count++] = number;
  }

  /** Selection's innermost loop. It has no branch inside, since a processor could not predict one here. */
  addRange(numbers: Uint16Array, amounts: Float32Array, start: number, end: number, factor: number): void {
    const { sums } = this;
    if (2 * this.#count > sums.length) {
      // With most of them touched, a visit to them all is cheaper than keeping track.
      if (this.#count < sums.length) for (let number = 0; number < sums.length; number++) this.add(number, 0);
      for (let at = start; at < end; at++) {
        const number = numbers[at] as number;
        sums[number] = (sums[number] as number) + factor * (amounts[at] as number);
      }
      return;
    }
    const touched = this.#touched;
    const isUntouched = this.#isUntouched;
    let count = this.#count;
    for (let at = start; at < end; at++) {
      const number = numbers[at] as number;
      sums[number] = (sums[number] as number) + factor * (amounts[at] as number);
      touched[count] = number;
      count += isUntouched[number] as number;
      isUntouched[number] = 0;
    }
    this.#count = count;
  }

  clear(): void {
    const { sums } = this;
    const isUntouched = this.#isUntouched;
    const touched = this.#touched;
    for (let at = this.#count - 1; at >= 0; at--) {
      const number = touched[at] as number;
      sums[number] = 0;
      isUntouched[number] = 1;
    }
    this.#count = 0;
  }
}
