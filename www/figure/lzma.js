// An LZMA decoder, after Igor Pavlov's specification. LZMA packs wasm a fifth smaller than gzip, which is all that
// browsers unpack themselves; of the decoders on npm, the small ones take twice as long, and the quick one would take
// ergm-figure.js past its 250 KB.

/** Each probability is of a zero bit, in 2048ths, and moves 1/32 of the way towards every bit that it sees. */
const [PRECISION, ADAPTATION] = [11, 5];
/** Where a zero bit draws its probability; the shortfall makes the shift round down. */
const TARGET = (1 << PRECISION) - (1 << ADAPTATION) + 1;
const HEADER_BYTES = 13;
/** Where each group of probabilities starts. */
const [IS_MATCH, IS_LONG, IS_REPEAT, SLOT, NEAR, ALIGN, LENGTH, REPEAT_LENGTH, LITERAL] = [
  0, 192, 384, 432, 688, 816, 832, 1360, 1888,
];
/** Stands for bits that are as likely 0 as 1. */
const EVEN = LITERAL + (0x300 << 3);

/** Unpacks the build's own output: lc = 3, lp = 0, pb = 2, and the size in the header. @param {Uint8Array} input */
export function unpackLzma(input) {
  const view = new DataView(input.buffer, input.byteOffset);
  const output = new Uint8Array(view.getUint32(5, true));
  const chances = new Uint16Array(EVEN + 256).fill(1 << (PRECISION - 1));
  // The range, the code and the place in the input. In a typed array, 32 bits need no boxing.
  const coder = Int32Array.of(-1, view.getInt32(HEADER_BYTES + 1), HEADER_BYTES + 5);

  /**
   * Reads bits, the highest first, each with the probability that those before it select. This is nearly all of the
   * work, and its outcomes cannot be predicted, so it chooses by masks rather than by branches.
   * @param {number} at Where the probabilities start; at EVEN, they are not used.
   * @param {number} bits
   * @param {number} guide A byte that also selects the probability, until a bit differs from it; or −1.
   */
  function tree(at, bits, guide = -1) {
    let range = coder[0];
    let code = coder[1];
    let node = 1;
    let guided = ~guide & 0x100;
    for (let left = bits; left > 0; left--) {
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | input[coder[2]++];
      }
      const expected = (guide <<= 1) & guided;
      const index = at + node + guided + expected;
      const chance = chances[index];
      const bound = at === EVEN ? range >>> 1 : Math.imul(range >>> PRECISION, chance);
      const ones = (Number(code >>> 0 < bound >>> 0) - 1) | 0;
      code = (code - (bound & ones)) | 0;
      range = at === EVEN ? bound : (bound & ~ones) | ((range - bound) & ones);
      chances[index] = chance - ((chance - (~ones & TARGET)) >> ADAPTATION);
      node = 2 * node - ones;
      guided &= ~(expected ^ ones);
    }
    coder[0] = range;
    coder[1] = code;
    return node - (1 << bits);
  }

  /** @param {number} at */
  const bit = (at) => tree(at - 1, 1);

  /** The lowest bit first. @param {number} at @param {number} bits */
  function reversedTree(at, bits) {
    const reversed = tree(at, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = 2 * value + ((reversed >> i) & 1);
    return value;
  }

  /** A match's length less 2. @param {number} at @param {number} phase */
  function readLength(at, phase) {
    if (!bit(at)) return tree(at + 8 + 8 * phase, 3);
    return bit(at + 1) ? 16 + tree(at + 264, 8) : 8 + tree(at + 136 + 8 * phase, 3);
  }

  /** A match's distance less 1. @param {number} length */
  function readDistance(length) {
    const slot = tree(SLOT + 64 * Math.min(length, 3), 6);
    if (slot < 4) return slot;
    let bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + reversedTree(NEAR + distance - slot, bits);
    for (bits -= 4; bits > 0; bits -= 8) distance += tree(EVEN, Math.min(bits, 8)) << (4 + Math.max(bits - 8, 0));
    return distance + reversedTree(ALIGN, 4);
  }

  /** The last four distances, the latest first. */
  const recent = new Int32Array(4);
  // States below 7 follow a literal.
  for (let end = 0, state = 0; end < output.length;) {
    const phase = end & 3;
    if (!bit(IS_MATCH + 16 * state + phase)) {
      const guide = state < 7 ? -1 : output[end - recent[0] - 1];
      output[end] = tree(LITERAL + 0x300 * (end && output[end - 1] >> 5), 8, guide);
      end++;
      state -= state < 4 ? state : state < 10 ? 3 : 6;
      continue;
    }
    let length = -1;
    let rank = 3;
    if (!bit(IS_REPEAT + state)) {
      length = readLength(LENGTH, phase);
      recent[3] = readDistance(length);
      state = state < 7 ? 7 : 10;
    } else {
      for (rank = 0; rank < 3 && bit(IS_REPEAT + 12 * (rank + 1) + state);) rank++;
      if (rank || bit(IS_LONG + 16 * state + phase)) length = readLength(REPEAT_LENGTH, phase);
      state = state >= 7 ? 11 : length < 0 ? 9 : 8;
    }
    const distance = recent[rank];
    for (; rank; rank--) recent[rank] = recent[rank - 1];
    recent[0] = distance;
    for (const stop = end + length + 2; end < stop; end++) output[end] = output[end - distance - 1];
  }
  return output;
}
