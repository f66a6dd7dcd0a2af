// A worker's side of the sampling: one answer to each request, in order.
import { messageOf } from "../dom.js";
import { createJobs } from "./jobs.js";

/** About a frame of the sample view, so that several figures can take turns. */
const BUDGET_MS = 25;

/** @param {import("./jobs.js").Atlas} atlas @param {Pick<Worker, "onmessage" | "postMessage">} port */
export function serve(atlas, port) {
  const handle = createJobs(atlas, BUDGET_MS);
  port.onmessage = ({ data }) => {
    try {
      port.postMessage({ reply: handle(data) });
    } catch (error) {
      port.postMessage({ problem: messageOf(error) });
    }
  };
}
