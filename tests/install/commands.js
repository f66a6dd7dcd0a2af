// Running a user's commands in folders outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { scratchFolder } from "../page/harness/index.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Installs share compiled dependencies with the checkout, and compile only the crate itself again. */
const env = { ...process.env, CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(ROOT, "target") };

/** Returns the command's output; throws, with its messages, if it fails. */
export function run(folder, command, ...args) {
  try {
    return execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** A new folder that holds these files, given from name to text. */
export function project(t, files) {
  const folder = scratchFolder(t);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** The URL of a git repository that holds the checkout's source as it is now, committed or not. */
export function repository(t) {
  const folder = scratchFolder(t);
  const generated = [".git", "dist", "node_modules", "target"].map((name) => join(ROOT, name));
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !generated.includes(path) });
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"].flatMap((s) => ["-c", s]);
  for (const command of [["init"], ["add", "."], ["commit", "-m", "Snapshot"]]) {
    run(folder, "git", ...settings, ...command);
  }
  return pathToFileURL(folder).href;
}

/** Fails unless the JSON holds the critical point of the edge-triangle model, by Yin's (10). */
export function assertCritical(json) {
  const [beta1, beta2] = JSON.parse(json);
  assert.ok(Math.hypot(beta1 - (Math.LN2 / 2 - 3 / 4), beta2 - 9 / 16) < 1e-10, json);
}
