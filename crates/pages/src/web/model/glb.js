// Reads the plain GLB that `mazurka-mesh` writes, and no other.

import { decodePicture } from "../fetching.js";

/**
 * @typedef {object} Mesh
 * @property {(Float32Array | undefined)[]} attributes Positions, normals, UVs and colours.
 * @property {Uint32Array} indices
 * @property {number[]} colour
 * @property {HTMLImageElement | HTMLCanvasElement | undefined} picture
 * @property {number[][]} matrices One for each place where it stands.
 */

export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** @param {ArrayBuffer} file @returns {Promise<Mesh[]>} */
export async function readGlb(file) {
  const length = new DataView(file).getUint32(12, true);
  const gltf = JSON.parse(new TextDecoder().decode(new Uint8Array(file, 20, length)));
  const bytes = (/** @type {number} */ view) => {
    const { byteOffset = 0, byteLength } = gltf.bufferViews[view];
    return file.slice(28 + length + byteOffset, 28 + length + byteOffset + byteLength);
  };
  // A texture that the browser cannot read leaves its mesh plain.
  const decode = (/** @type {any} */ image) => decodePicture(new Blob([bytes(image.bufferView)])).catch(() => undefined);
  const pictures = await Promise.all((gltf.images ?? []).map(decode));
  /** @type {Mesh[]} */
  const meshes = (gltf.meshes ?? []).map((/** @type {any} */ { primitives: [primitive] }) => {
    const { baseColorFactor, baseColorTexture } = gltf.materials?.[primitive.material]?.pbrMetallicRoughness ?? {};
    const accessors = ["POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0"].map((name) => gltf.accessors[primitive.attributes[name]]);
    return {
      attributes: accessors.map((accessor) => accessor && new Float32Array(bytes(accessor.bufferView))),
      indices: new Uint32Array(bytes(gltf.accessors[primitive.indices].bufferView)),
      colour: baseColorFactor ?? (primitive.material === undefined && !accessors[3] ? [0.55, 0.55, 0.58, 1] : [1, 1, 1, 1]),
      picture: pictures[gltf.textures?.[baseColorTexture?.index]?.source],
      matrices: [],
    };
  });
  for (const { mesh, matrix = IDENTITY } of gltf.nodes ?? []) meshes[mesh]?.matrices.push(matrix);
  return meshes;
}
