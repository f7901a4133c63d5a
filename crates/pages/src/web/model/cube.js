// The studio's first model: a cube with a little maze on each face.

import { IDENTITY } from "./glb.js";

/** @returns {import("./glb.js").Mesh} */
export function cube() {
  const [positions, normals, uvs, indices] = /** @type {number[][]} */ ([[], [], [], []]);
  for (let face = 0; face < 6; face++) {
    const [axis, sign] = [face % 3, face < 3 ? 1 : -1];
    const normal = [0, 1, 2].map((other) => (other == axis ? sign : 0));
    const [right, up] = axis == 1 ? [[1, 0, 0], [0, 0, -sign]] : [[normal[2], 0, -normal[0]], [0, 1, 0]];
    for (const [u, v] of [[0, 1], [1, 1], [1, 0], [0, 0]]) {
      positions.push(...normal.map((out, part) => out + (2 * u - 1) * right[part] + (1 - 2 * v) * up[part]));
      normals.push(...normal);
      uvs.push(u, v);
    }
    indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => 4 * face + corner));
  }
  const attributes = [positions, normals, uvs].map((numbers) => new Float32Array(numbers));
  return { attributes, indices: new Uint32Array(indices), colour: [1, 1, 1, 1], picture: paintFace(), matrices: [IDENTITY] };
}

function paintFace() {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 512;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#c4502b";
  pen.fillRect(0, 0, 512, 512);
  pen.setTransform(80, 0, 0, 80, 56, 56);
  Object.assign(pen, { lineCap: "round", lineJoin: "round", lineWidth: 0.2, strokeStyle: "#fff4dc" });
  pen.stroke(new Path2D("M1 0H5V5M4 5H0V0M1 0V2H2M2 1H4V3M3 1V4H5M0 3H2M1 4H2V5"));
  return canvas;
}
