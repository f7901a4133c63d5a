// Fetches what a user names, and explains a failure in words that say what to do.

import { loadPicture } from "./gl.js";

const MOST_FETCHED_BYTES = 64 << 20;
const MOST_FETCHING_MS = 60_000;

/** @param {string} address @returns {Promise<Blob>} */
export async function fetchFile(address) {
  const url = URL.parse(address);
  if (!url || !["http:", "https:", "data:"].includes(url.protocol)) {
    throw new Error(`“${address}” is not a web address. Begin it with https://, or pick a file.`);
  }
  const signal = AbortSignal.timeout(MOST_FETCHING_MS);
  const explain = async () => {
    if (signal.aborted) throw new Error(`${url.host} took more than a minute.`);
    // A browser hides why a fetch failed. If a blind one works, it was the server's permission.
    const answers = await fetch(url, { mode: "no-cors", method: "HEAD", signal }).catch(() => false);
    throw new Error(answers
      ? `${url.host} does not let other pages read its files (CORS). Save the file, and drop it here.`
      : `${url.host} could not be reached. Check the address and your connection.`);
  };
  const response = await fetch(url, { signal }).catch(explain);
  if (!response.ok) {
    const meaning = response.status == 404 ? "there is no such file" : response.statusText || "it refused";
    throw new Error(`${url.host} answered ${response.status}: ${meaning}.`);
  }
  const [reader, parts] = [response.body?.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let part, size = 0; (part = (await reader?.read().catch(explain))?.value); parts.push(part)) {
    if ((size += part.length) > MOST_FETCHED_BYTES) {
      reader?.cancel();
      throw new Error(`That file is past the limit of ${MOST_FETCHED_BYTES >> 20} MB.`);
    }
  }
  return new Blob(parts, { type: response.headers.get("content-type") ?? "" });
}

/** @param {Blob} file */
export async function decodePicture(file) {
  const address = URL.createObjectURL(file);
  try {
    return await loadPicture(address);
  } catch {
    const kind = file.type.startsWith("text/html") ? "a web page, and " : "";
    throw new Error(`That is ${kind}not a picture that this browser can read. Try a PNG or a JPEG.`);
  } finally {
    URL.revokeObjectURL(address);
  }
}
