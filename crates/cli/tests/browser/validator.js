// Prints what Khronos's validator finds wrong with each GLB file that is named.

import { readFileSync } from "node:fs";
import validator from "gltf-validator";

for (const file of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)));
  const faults = issues.messages.filter((message) => message.severity < 2);
  console.log(`${file}: ${faults.map((fault) => fault.message).join("; ") || "valid"}`);
}
