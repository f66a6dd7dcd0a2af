// The same models through the Rust library, by way of bench/native.rs.
import { execFileSync } from "node:child_process";
import { randomCases } from "../lib/models.js";
import { SPREAD_COLUMNS, spreadRows } from "../lib/report.js";

/** @param {import("../lib/bench.js").Bench} bench */
export default function run(bench) {
  const cases = randomCases(bench).map(({ name, attributes, ranges, sampled }) => ({
    name,
    ...attributes,
    ranges,
    sampled,
  }));
  const output = execFileSync("cargo", ["bench", "--locked", "--quiet", "--bench", "native"], {
    input: JSON.stringify(cases),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const rows = spreadRows(JSON.parse(output.toString()));
  bench.table("From Rust, with the model already built (ms)", ["Call", ...SPREAD_COLUMNS], rows);
}
