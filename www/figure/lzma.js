// An LZMA decoder, after Igor Pavlov's specification. LZMA packs wasm a fifth smaller than gzip, which is all that
// browsers unpack themselves; the decoders on npm would take back 9 KB or more of that.

/** Each probability is of a zero bit, in 2048ths, and moves 1/32 of the way towards every bit that it sees. */
const [PRECISION, ADAPTATION] = [11, 5];
const HEADER_BYTES = 13;
/** Where each group of probabilities starts. */
const [IS_MATCH, IS_LONG, IS_REPEAT, SLOT, NEAR, ALIGN, LENGTH, REPEAT_LENGTH, LITERAL] = [
  0, 192, 384, 432, 688, 816, 832, 1360, 1888,
];

/** Unpacks the build's own output: lc = 3, lp = 0, pb = 2, and the size in the header. @param {Uint8Array} input */
export function unpackLzma(input) {
  const view = new DataView(input.buffer, input.byteOffset);
  const output = new Uint8Array(view.getUint32(5, true));
  const chances = new Uint16Array(LITERAL + (0x300 << 3)).fill(1 << (PRECISION - 1));
  // The range coder's two words are unsigned; in a typed array they need no boxing.
  const coder = Uint32Array.of(-1, view.getUint32(HEADER_BYTES + 1), HEADER_BYTES + 5);

  function refill() {
    if (coder[0] >>> 24) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | input[coder[2]++];
  }

  /** @param {number} at */
  function bit(at) {
    refill();
    const chance = chances[at];
    const bound = Math.imul(coder[0] >>> PRECISION, chance) >>> 0;
    if (coder[1] < bound) {
      coder[0] = bound;
      chances[at] = chance + (((1 << PRECISION) - chance) >> ADAPTATION);
      return 0;
    }
    coder[0] -= bound;
    coder[1] -= bound;
    chances[at] = chance - (chance >> ADAPTATION);
    return 1;
  }

  /** The highest bit first. @param {number} at @param {number} bits */
  function tree(at, bits) {
    let node = 1;
    while (!(node >> bits)) node = 2 * node + bit(at + node);
    return node - (1 << bits);
  }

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
    while (bits-- > 4) {
      refill();
      coder[0] >>>= 1;
      if (coder[1] < coder[0]) continue;
      coder[1] -= coder[0];
      distance += 1 << bits;
    }
    return distance + reversedTree(ALIGN, 4);
  }

  /** After a match, the byte that would have continued it is a guide until one bit differs. @param {number} previous @param {number} guide Or −1. */
  function readLiteral(previous, guide) {
    const at = LITERAL + 0x300 * (previous >> 5);
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const expected = (guide >> shift) & 1;
      const read = bit(at + node + (guide < 0 ? 0 : (1 + expected) << 8));
      if (read !== expected) guide = -1;
      node = 2 * node + read;
    }
    return node;
  }

  /** The last four distances, the latest first. */
  const recent = new Int32Array(4);
  // States below 7 follow a literal.
  for (let end = 0, state = 0; end < output.length;) {
    const phase = end & 3;
    if (!bit(IS_MATCH + 16 * state + phase)) {
      output[end] = readLiteral(end && output[end - 1], state < 7 ? -1 : output[end - recent[0] - 1]);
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
