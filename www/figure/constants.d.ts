// Filled in by scripts/lib/bundle.js.

/** The wasm module, compressed, in base64. */
declare const PACKED_WASM: string;
/** LZMA is smaller, and gzip quicker to unpack. */
declare const PACKING: "lzma" | "gzip";
/** worker.js, bundled. */
declare const WORKER_SOURCE: string;
/** figure.css, bundled. */
declare const FIGURE_STYLE: string;
/** The attributes that the views read, as the wasm module lists them. */
declare const VIEW_ATTRIBUTES: string[];
/** embed.html, with its own script and style sheet inside it. */
declare const EMBED_PAGE: string;
