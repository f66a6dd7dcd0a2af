// Reading networks: each form at a usual size and at ten times that, and a million edges beside R.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { instantiate } from "../lib/bench.js";

const SIZES = [1e5, 1e6];
/** Edges for each vertex. */
const FAN = 10;

/** @typedef {() => number} Random */

/** Distinct pairs in no order. @param {Random} random @param {number} count @param {(vertex: number) => string} name */
function edgeList(random, count, name) {
  const vertices = count / FAN;
  const band = Math.floor(vertices / FAN / 2) - 1;
  const rows = Array.from({ length: count }, (_, edge) => {
    const from = edge % vertices;
    const to = (from + 1 + band * Math.floor(edge / vertices) + Math.floor(band * random())) % vertices;
    return `${name(from)},${name(to)},${(0.001 + 50 * random()).toFixed(3)}`;
  });
  for (let i = count - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [rows[i], rows[j]] = [rows[j], rows[i]];
  }
  return `from,to,weight\n${rows.join("\n")}\n`;
}

/** Symmetric and full, with about `count` edges. @param {Random} random @param {number} count */
function matrix(random, count) {
  const levels = Array.from({ length: Math.round(Math.sqrt(2 * count)) }, () => Math.ceil(50 * random()));
  return levels.map((a, i) => levels.map((b, j) => (i === j ? 0 : (a + b) / 100)).join(",")).join("\n");
}

/** @type {Record<string, (random: Random, count: number) => string>} */
const FORMS = {
  "Edge list, named vertices": (random, count) => edgeList(random, count, (vertex) => `User_${vertex}`),
  "Edge list, numbered vertices": (random, count) => edgeList(random, count, String),
  Matrix: matrix,
  "Column of weights": (random, count) => Array.from({ length: count }, () => random().toFixed(8)).join("\n"),
};

/** @param {import("../lib/bench.js").Bench} bench @param {string} text */
async function besideR(bench, text) {
  const folder = await mkdtemp(join(tmpdir(), "ergm-atlas-"));
  try {
    await writeFile(join(folder, "edges.csv"), text);
    const peer = await bench.peer("network.R", [join(folder, "edges.csv")]);
    const ours = bench.time(() => assert.equal(bench.atlas.readNetwork(text).vertices, peer.vertices));
    bench.compare({ job: "Reading a million weighted edges", peer: "R read.csv", theirs: peer.ms, ours, unit: "ms" });
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function run(bench) {
  const rows = [];
  for (const [form, make] of Object.entries(FORMS)) {
    for (const size of SIZES) {
      const text = make(bench.random, size);
      const { atlas, memory } = await instantiate();
      atlas.readNetwork(text);
      const megabytes = memory.buffer.byteLength / 1e6;
      rows.push([
        form,
        size.toLocaleString("en-US"),
        text.length / 1e6,
        bench.time(() => atlas.readNetwork(text)),
        megabytes,
      ]);
    }
  }
  bench.table("Reading a network", ["Form", "Edges", "Text, MB", "Time, ms", "Memory, MB"], rows);
  await besideR(bench, Object.values(FORMS)[0](bench.random, SIZES[1]));
}
