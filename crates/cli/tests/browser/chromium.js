// Opens a page in Chromium, with Mesa behind WebGL, and fails on any complaint in its console.

import { chromium } from "playwright-core";

export async function visit(address, prepare, act, options = {}) {
  const browser = await chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu", "--disable-quic"],
  });
  try {
    const page = await browser.newPage(options);
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("console", (message) => message.type() == "error" && complaints.push(message.text()));
    await prepare(page);
    await page.goto(address);
    await act(page, complaints).catch((error) => complaints.push(error.stack));
    if (complaints.length) throw new Error(complaints.join("\n"));
  } finally {
    await browser.close();
  }
}
