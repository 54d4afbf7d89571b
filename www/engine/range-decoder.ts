/** Flipping the top bit lets signed integers, which engines handle fastest, be compared as unsigned. */
const TOP_BIT = 1 << 31;

/** LZMA's bits, each read with a probability that adapts to those read before at the same place. */
export class RangeDecoder {
  readonly #input: Uint8Array;
  readonly #chances: Uint16Array;
  /** The range, the code and the place in the input. */
  readonly #state: Int32Array & [number, number, number];

  constructor(input: Uint8Array, places: number) {
    this.#input = input;
    this.#chances = new Uint16Array(places).fill(1024);
    const code = new DataView(input.buffer, input.byteOffset).getInt32(0);
    this.#state = Int32Array.of(-1, code, 4) as Int32Array & [number, number, number];
  }

  bit(place: number): number {
    const chance = this.#chances[place] as number;
    const value = this.#decide(Math.imul(this.#state[0] >>> 11, chance));
    this.#chances[place] = value ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return value;
  }

  evenBit(): number {
    this.#state[0] &= ~1;
    return this.#decide(this.#state[0] >>> 1);
  }

  /** A number whose every bit has the bits before it as its context. */
  tree(start: number, bits: number, isReversed = false): number {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + this.bit(start + node);
      reversed |= (node & 1) << place;
    }
    return isReversed ? reversed : node - (1 << bits);
  }

  /** An `expected` byte, unless negative, is part of the context for as long as the bits agree with it. */
  byte(start: number, expected: number): number {
    let node = 1;
    for (let place = 7, agrees = expected >= 0; place >= 0; place--) {
      const expectedBit = (expected >> place) & 1;
      node = 2 * node + this.bit(start + node + (agrees ? (1 + expectedBit) << 8 : 0));
      agrees &&= (node & 1) === expectedBit;
    }
    return node & 255;
  }

  #decide(bound: number): number {
    const state = this.#state;
    const isOne = (state[1] ^ TOP_BIT) >= (bound ^ TOP_BIT);
    state[0] = isOne ? (state[0] - bound) | 0 : bound;
    if (isOne) state[1] = (state[1] - bound) | 0;
    if (state[0] >>> 24 === 0) {
      state[0] <<= 8;
      state[1] = (state[1] << 8) | (this.#input[state[2]++] ?? 0);
    }
    return isOne ? 1 : 0;
  }
}
