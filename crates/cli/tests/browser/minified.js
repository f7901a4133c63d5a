// Draws each whole shader that is named two pixels wide in WebGL 2, and prints a line of their colours.

import { readFileSync } from "node:fs";
import { visit } from "./chromium.js";

/**
 * Runs in the page.
 * @param {string} fragment
 */
function draw(fragment) {
  const gl = new OffscreenCanvas(2, 1).getContext("webgl2");
  const program = gl.createProgram();
  const vertex = "#version 300 es\nvoid main(){gl_Position=vec4(gl_VertexID%2*4-1,gl_VertexID/2*4-1,0,1);}";
  for (const [at, kind] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, [vertex, fragment][at]);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixels = new Uint8Array(8);
  gl.readPixels(0, 0, 2, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels.join(" ");
}

await visit("about:blank", async (page) => {
  for (const name of process.argv.slice(2)) console.log(await page.evaluate(draw, readFileSync(name, "utf8")));
});
