/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />
export * from "#atlas";

/** Starts the solver. Await it before the first call; calling it again costs nothing. */
export default function init(): Promise<typeof import("#atlas")>;
