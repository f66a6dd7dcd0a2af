// A worker's entry. The first message is the compiled module; the answer says whether it arrived.
import * as atlas from "#atlas";
import { serve } from "./sampling/worker.js";

self.onmessageerror = () => postMessage(false);
self.onmessage = async ({ data }) => {
  await atlas.default({ module_or_path: data });
  self.onmessage = null;
  postMessage(true);
  serve(atlas, /** @type {any} */ (self));
};
