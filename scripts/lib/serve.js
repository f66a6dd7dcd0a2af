// Serves a folder until interrupted: on PORT, else on 8080, else on any free port.
import { serveFolder } from "./static-server.js";

const folder = process.argv[2];
const { url } = process.env.PORT
  ? await serveFolder(folder, { port: Number(process.env.PORT) })
  : await serveFolder(folder, { port: 8080 }).catch(() => serveFolder(folder));
console.log(`The explorer is at ${url} (Ctrl+C stops it).`);
