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
    return this.tree(place - 1, 1);
  }

  evenBit(): number {
    const range = this.#state[0] >>> 1;
    const bit = Number(this.#state[1] >>> 0 >= range);
    this.#state[1] -= bit * range;
    this.#state[0] = range;
    if (range >>> 24 === 0) {
      this.#state[0] <<= 8;
      this.#state[1] = this.#withNextByte(this.#state[1]);
    }
    return bit;
  }

  /**
   * A number whose every bit has the bits before it as its context. So is an `expected` byte, for as long as the
   * bits agree with it.
   */
  tree(start: number, bits: number, isReversed = false, expected = -1): number {
    const chances = this.#chances;
    let range = this.#state[0];
    let code = this.#state[1];
    let node = 1;
    let reversed = 0;
    for (let place = 0, agrees = expected < 0 ? 0 : 256; place < bits; place++) {
      const expectedBit = (expected << (place + 1)) & agrees;
      const at = start + node + agrees + expectedBit;
      const chance = chances[at] as number;
      const bound = Math.imul(range >>> 11, chance);
      // Packed bits can't be predicted, so masks stand in for branches.
      const bit = +((code ^ TOP_BIT) >= (bound ^ TOP_BIT));
      const ifOne = ~(bit - 1);
      range = (bound + (ifOne & (range - bound - bound))) | 0;
      code = (code - (ifOne & bound)) | 0;
      chances[at] = chance + ((2048 - (ifOne & 2017) - chance) >> 5);
      if (range >>> 24 === 0) {
        range <<= 8;
        code = this.#withNextByte(code);
      }
      agrees &= ~(expectedBit ^ ifOne);
      node = 2 * node + bit;
      reversed |= bit << place;
    }
    this.#state[0] = range;
    this.#state[1] = code;
    return isReversed ? reversed : node - (1 << bits);
  }

  #withNextByte(code: number): number {
    return (code << 8) | (this.#input[this.#state[2]++] ?? 0);
  }
}
