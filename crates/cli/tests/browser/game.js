// Opens the game in a folder, from disk and under each of several charsets, and prints its `result`.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { visit } from "./chromium.js";

const CHARSETS = ["", "utf-8", "iso-8859-1", "shift_jis", "iso-2022-jp", "utf-16"];
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const folder = resolve(process.argv[2]);
let charset = "";
const server = createServer(({ url }, response) => {
  const file = join(folder, decodeURIComponent(url.split("?")[0]));
  const type = TYPES[extname(file)] ?? "application/octet-stream";
  response.setHeader("content-type", charset ? `${type}; charset=${charset}` : type);
  response.setHeader("cache-control", "no-store");
  response.end(existsSync(file) ? readFileSync(file) : "");
});
await new Promise((done) => server.listen(0, "127.0.0.1", done).unref());

await visit(pathToFileURL(join(folder, "index.html")).href, async (page) => {
  const report = async () => console.log(await (await page.waitForFunction("window.result")).jsonValue());
  await report();
  for (charset of CHARSETS) {
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    await report();
  }
});
