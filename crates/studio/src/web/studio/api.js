// Asks the server to do a task. `tasks/mod.rs` describes the replies.

/** @typedef {{facts: any, file: Blob}} Reply */

const MOST_UPLOAD_BYTES = 64 << 20;

/** An error that the server explained. */
export class Refusal extends Error {
  /** @param {{error: string, line?: number, column?: number, wanted?: string[], box?: string}} facts */
  constructor(facts) {
    super(facts.error);
    this.facts = facts;
  }
}

/** Makes a function that asks for `task`. Each call stops the one before it. @param {string} task */
export function asker(task) {
  let last = new AbortController();
  return async (/** @type {object} */ request) => {
    last.abort();
    const { signal } = (last = new AbortController());
    const headers = { "content-type": "application/json" };
    const response = await fetch(`/api/${task}`, { method: "POST", headers, body: JSON.stringify(request), signal }).catch(() => {
      signal.throwIfAborted();
      throw new Error("The studio has stopped. Run “mazurka studio” again.");
    });
    if (!response.ok) throw new Refusal({ error: await response.text() });
    const bytes = new Uint8Array(await response.arrayBuffer());
    signal.throwIfAborted();
    const end = bytes.indexOf(10);
    const facts = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    if (facts.error) throw new Refusal(facts);
    const type = facts.name?.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
    return { facts, file: new Blob([bytes.subarray(end + 1)], { type }) };
  };
}

/** A file as a request holds it. @param {string} name @param {Blob} file @returns {Promise<{name: string, base64: string}>} */
export function asUpload(name, file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_UPLOAD_BYTES) throw new Error(`${name} is past the limit of ${MOST_UPLOAD_BYTES >> 20} MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name, base64: String(reader.result).replace(/^.*,/, "") });
    reader.onerror = () => reject(new Error(`${name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

/** @param {Reply} reply */
export function save({ facts, file }) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: facts.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `summary`, with a line for each warning and note of a reply. @param {string} summary @param {Reply["facts"]} facts */
export function withNotices(summary, { warnings = [], notes = [] }) {
  const lines = (/** @type {string} */ kind, /** @type {string[]} */ texts) => texts.map((text) => `${kind}: ${text}.`);
  return [summary, ...lines("Warning", warnings), ...lines("Note", notes)].join("\n");
}
