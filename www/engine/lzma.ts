// A decoder for the one stream that we pack, after the LZMA specification. The libraries that were tried
// either weigh more than an embed can spare or take five times as long, which a reader waits for.

const HEADER_BYTES = 13;
/** Where each family of adaptive probabilities starts in the one table. */
const IS_MATCH = 0;
const IS_REPEAT = 192;
const IS_FIRST = 204;
const IS_SECOND = 216;
const IS_THIRD = 228;
const IS_LONG = 240;
const SLOT = 432;
const NEAR = 688;
const ALIGN = 816;
const MATCH_LENGTH = 832;
const REPEAT_LENGTH = 1346;
const LITERAL = 1860;

/** `packed` must state its size, and use no literal position bits. */
export function decodeLzma(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const view = new DataView(packed.buffer);
  const [contextBits, positionMask] = [view.getUint8(0) % 9, (1 << Math.floor(view.getUint8(0) / 45)) - 1];
  const output = new Uint8Array(view.getUint32(5, true));
  const chances = new Uint16Array(LITERAL + (0x300 << contextBits)).fill(1024);
  // The range coder's range and code, which need all 32 bits.
  const coder = Uint32Array.of(0xffffffff, view.getUint32(HEADER_BYTES + 1)) as Uint32Array & [number, number];
  let read = HEADER_BYTES + 5;

  const decide = (bound: number): number => {
    const isOne = coder[1] >= bound;
    coder[0] = isOne ? coder[0] - bound : bound;
    if (isOne) coder[1] -= bound;
    return Number(isOne);
  };
  const refill = (): void => {
    if (coder[0] >>> 24) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | (packed[read++] ?? 0);
  };
  const bit = (place: number): number => {
    const chance = chances[place] ?? 0;
    const value = decide((coder[0] >>> 11) * chance);
    chances[place] = value ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    refill();
    return value;
  };
  const evenBit = (): number => {
    coder[0] &= ~1;
    const value = decide(coder[0] >>> 1);
    refill();
    return value;
  };
  const tree = (start: number, bits: number, isReversed = false): number => {
    let [node, reversed] = [1, 0];
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(start + node);
      reversed |= (node & 1) << place;
    }
    return isReversed ? reversed : node - (1 << bits);
  };
  const lengthAt = (start: number, phase: number): number => {
    if (!bit(start)) return 2 + tree(start + 2 + 8 * phase, 3);
    return bit(start + 1) ? 18 + tree(start + 258, 8) : 10 + tree(start + 130 + 8 * phase, 3);
  };
  const distanceFor = (length: number): number => {
    const slot = tree(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + tree(NEAR + distance - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) distance += evenBit() << place;
    return distance + tree(ALIGN, 4, true);
  };
  /** After a match, the byte that would have come next is the context for as long as the bits agree with it. */
  const literal = (previous: number, expected: number): number => {
    const start = LITERAL + 0x300 * (previous >> (8 - contextBits));
    let node = 1;
    for (let place = 7, agrees = expected >= 0; place >= 0; place--) {
      const expectedBit = (expected >> place) & 1;
      node = 2 * node + bit(start + node + (agrees ? (1 + expectedBit) << 8 : 0));
      agrees &&= (node & 1) === expectedBit;
    }
    return node;
  };

  const distances: [number, ...number[]] = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < output.length; ) {
    const [phase, followsMatch] = [at & positionMask, state >= 7];
    let length = 1;
    if (!bit(IS_MATCH + 16 * state + phase)) {
      output[at] = literal(output[at - 1] ?? 0, followsMatch ? (output[at - distances[0] - 1] ?? 0) : -1);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      at++;
      continue;
    }
    if (bit(IS_REPEAT + state)) {
      const which = bit(IS_FIRST + state) && 1 + (bit(IS_SECOND + state) && 1 + bit(IS_THIRD + state));
      if (which) distances.unshift(...distances.splice(which, 1));
      if (which || bit(IS_LONG + 16 * state + phase)) length = lengthAt(REPEAT_LENGTH, phase);
      state = followsMatch ? 11 : length > 1 ? 8 : 9;
    } else {
      length = lengthAt(MATCH_LENGTH, phase);
      distances.unshift(distanceFor(length));
      distances.pop();
      state = followsMatch ? 10 : 7;
    }
    for (const end = at + length; at < end; at++) output[at] = output[at - distances[0] - 1] ?? 0;
  }
  return output;
}
