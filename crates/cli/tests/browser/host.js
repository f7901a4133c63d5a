// A loopback web server for the current folder. Only what is under /open/ may be read by other pages.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";

export async function hostFolder() {
  const server = createServer(({ url }, response) => {
    const file = basename(decodeURIComponent(url));
    if (url.startsWith("/open/")) response.setHeader("access-control-allow-origin", "*");
    if (file.endsWith(".html")) response.setHeader("content-type", "text/html");
    response.statusCode = existsSync(file) ? 200 : 404;
    response.end(existsSync(file) ? readFileSync(file) : "");
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done).unref());
  return `http://127.0.0.1:${server.address().port}`;
}
