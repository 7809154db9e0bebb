// Serves target/web on this computer only, as a plain file host would. PORT chooses the port.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SITE = fileURLToPath(new URL("../../target/web", import.meta.url));
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain" };

/** @type {(request: http.IncomingMessage, response: http.ServerResponse, folder?: string) => void} */
export function serveSite(request, response, folder = SITE) {
  const { pathname } = new URL(`http://site${request.url}`);
  const file = path.join(folder, pathname.replace(/\/$/, "/index.html"));
  fs.readFile(file, (error, contents) => {
    response.writeHead(error ? 404 : 200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    response.end(contents);
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.env.PORT ?? 8048);
  const server = http.createServer(serveSite).listen(port, "127.0.0.1", () => console.log(`Open http://127.0.0.1:${port}/ and press Ctrl-C to stop.`));
  server.on("error", ({ message }) => {
    console.error(`Cannot serve on port ${port}: ${message}. PORT chooses another.`);
    process.exitCode = 2;
  });
}
