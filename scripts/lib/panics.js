// A panic in wasm words a message that nobody sees, and then traps. Stable Rust cannot leave out the wording, which
// takes 10 KB of ergm-figure.js and names the builder's folders. Every check stays, and still traps.

/** The standard library's functions that only panic. */
const PANIC =
  /^(core|alloc|<alloc)\b.*::(panic(_\w+)?|\w+_fail|(assert|expect|unwrap)_failed\w*|handle_(alloc_)?error|capacity_overflow)(::(h\w{16}|<.*>))?$/;

/** A source location is four words: the address and length of a file's name, a line and a column. */
const LOCATION_BYTES = 16;

/** Zeroes source locations and the names that they point to. @param {Buffer} data @param {number} address Of its start. */
function eraseLocations(data, address) {
  const original = Buffer.from(data);
  for (let at = -address & 3; at + LOCATION_BYTES <= data.length; at += 4) {
    const [start, length] = [original.readUInt32LE(at) - address, original.readUInt32LE(at + 4)];
    const end = start + length;
    if (start < 0 || end >= data.length || !/^[^\0]+\.rs\0$/.test(original.toString("utf8", start, end + 1))) continue;
    data.fill(0, start, end).fill(0, at, at + LOCATION_BYTES);
  }
}

/** @param {typeof import("binaryen").default} binaryen @param {Buffer} bytes A module with its functions' names. */
export function withSilentPanics(binaryen, bytes) {
  const untouched = binaryen.readBinary(bytes);
  // @ts-expect-error Binaryen's types still have the method's earlier name.
  const { offset, data } = untouched.getDataSegmentInfo(untouched.getDataSegmentByIndex(0));
  const start = bytes.indexOf(Buffer.from(data));
  eraseLocations(bytes.subarray(start, start + data.byteLength), offset);
  untouched.dispose();

  const module = binaryen.readBinary(bytes);
  for (let i = 0; i < module.getNumFunctions(); i++) {
    const reference = module.getFunctionByIndex(i);
    if (!PANIC.test(binaryen.getFunctionInfo(reference).name)) continue;
    // @ts-expect-error Binaryen's types put Function on the module.
    binaryen.Function.setBody(reference, module.unreachable());
  }
  return module;
}
