// A decoder for the one stream that we pack, after the LZMA specification. Those in libraries either
// weigh more than an embed can spare or keep its reader waiting longer.

import { RangeDecoder } from "./range-decoder.js";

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
  const coder = new RangeDecoder(packed.subarray(HEADER_BYTES + 1), LITERAL + (0x300 << contextBits));
  const lengthAt = (start: number, phase: number): number => {
    if (!coder.bit(start)) return 2 + coder.tree(start + 2 + 8 * phase, 3);
    return coder.bit(start + 1) ? 18 + coder.tree(start + 258, 8) : 10 + coder.tree(start + 130 + 8 * phase, 3);
  };
  const distanceFor = (length: number): number => {
    const slot = coder.tree(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + coder.tree(NEAR + distance - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) distance += coder.evenBit() << place;
    return distance + coder.tree(ALIGN, 4, true);
  };

  const distances: [number, ...number[]] = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < output.length; ) {
    const phase = at & positionMask;
    const followsMatch = state >= 7;
    let length = 1;
    if (!coder.bit(IS_MATCH + 16 * state + phase)) {
      output[at] = coder.tree(
        LITERAL + 0x300 * ((output[at - 1] ?? 0) >> (8 - contextBits)),
        8,
        false,
        followsMatch ? (output[at - distances[0] - 1] ?? 0) : -1,
      );
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      at++;
      continue;
    }
    if (coder.bit(IS_REPEAT + state)) {
      const which =
        coder.bit(IS_FIRST + state) && 1 + (coder.bit(IS_SECOND + state) && 1 + coder.bit(IS_THIRD + state));
      if (which) distances.unshift(...distances.splice(which, 1));
      if (which || coder.bit(IS_LONG + 16 * state + phase)) length = lengthAt(REPEAT_LENGTH, phase);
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
