// The textures that a pass reads: pictures, cube maps, volumes and the buffers of other passes.

import { loadPicture, upload } from "../gl.js";

/**
 * @typedef {import("../gl.js").Gl} Gl
 * @typedef {{address: string, shape: string, depth: number, srgb: boolean}} Picture Its layers are one below another.
 * @typedef {object} Channel It has one of the fields that may be absent.
 * @property {string} name
 * @property {string} filter
 * @property {string} wrap
 * @property {number} [picture]
 * @property {number} [buffer]
 * @property {true} [keyboard]
 * @property {{analysis: string, width: number, height: number, isGrey: boolean}} [sound]
 * @property {{pictures: number[], fps: number}} [film]
 */

/** @param {Gl} gl @param {Picture} picture */
export async function loadTexture(gl, { address, shape, depth, srgb }) {
  const image = await loadPicture(address);
  const [format, width, height] = [srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8, image.width, image.height / depth];
  if (shape == "flat") return upload(gl, image, format);
  const [texture, kind] = [gl.createTexture(), shape == "cube" ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_3D];
  gl.bindTexture(kind, texture);
  if (kind == gl.TEXTURE_3D) gl.texImage3D(kind, 0, format, width, height, depth, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
  // Chromium's `texImage2D` refuses a face that is cut from a picture which is not square.
  else gl.texStorage2D(kind, 32 - Math.clz32(width), format, width, height);
  for (let face = 0; kind == gl.TEXTURE_CUBE_MAP && face < 6; face++) {
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, face * height);
    gl.texSubImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, image);
  }
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  gl.generateMipmap(kind);
  return texture;
}

/** The most exact format of floats that this browser can filter. @param {Gl} gl */
export function floatFormat(gl) {
  return gl.getExtension("OES_texture_float_linear") ? gl.RGBA32F : gl.RGBA16F;
}

/** What a pass draws to: two textures of its own, which change places each frame and are not cleared. */
export class Target {
  /** @param {Gl} gl @param {import("./passes.js").Pass} pass @param {boolean} hasMipmaps */
  constructor(gl, { width, height, floats, isCube }, hasMipmaps) {
    if (floats && !gl.getExtension("EXT_color_buffer_float")) throw new Error("This browser cannot draw to float buffers.");
    this.gl = gl;
    this.kind = isCube ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_2D;
    this.faces = isCube ? [0, 1, 2, 3, 4, 5].map((face) => gl.TEXTURE_CUBE_MAP_POSITIVE_X + face) : [gl.TEXTURE_2D];
    this.hasMipmaps = hasMipmaps;
    // Shadertoy's cube has half floats, without which it would take 270 MB.
    const format = !floats ? gl.RGBA8 : isCube ? gl.RGBA16F : floatFormat(gl);
    const levels = hasMipmaps ? 32 - Math.clz32(Math.max(width, height)) : 1;
    /** The one that was last drawn, and the one that is drawn next. */
    this.textures = [0, 1].map(() => {
      const texture = gl.createTexture();
      gl.bindTexture(this.kind, texture);
      gl.texStorage2D(this.kind, levels, format, width, height);
      return texture;
    });
    this.framebuffer = gl.createFramebuffer();
  }

  /** @param {(face: number) => void} drawFace */
  draw(drawFace) {
    const { gl, textures } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    this.faces.forEach((face, index) => {
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, face, textures[1], 0);
      drawFace(index);
    });
    textures.reverse();
    if (this.hasMipmaps) {
      gl.bindTexture(this.kind, textures[0]);
      gl.generateMipmap(this.kind);
    }
  }

  clear() {
    this.textures.forEach(() => this.draw(() => this.gl.clear(this.gl.COLOR_BUFFER_BIT)));
  }

  dispose() {
    this.gl.deleteFramebuffer(this.framebuffer);
    for (const texture of this.textures) this.gl.deleteTexture(texture);
  }
}

/** The samplers that a program uses, each with a texture unit of its own. */
export class Samplers {
  /** @param {import("../gl.js").Program} program @param {Channel[]} channels The last of a name counts. */
  constructor(program, channels) {
    const { gl, handle } = program;
    /** @type {Record<number, number>} */
    const kinds = { [gl.SAMPLER_2D]: gl.TEXTURE_2D, [gl.SAMPLER_CUBE]: gl.TEXTURE_CUBE_MAP, [gl.SAMPLER_3D]: gl.TEXTURE_3D };
    const uniforms = Array.from({ length: gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) }, (_, at) => gl.getActiveUniform(handle, at));
    program.use();
    this.gl = gl;
    this.units = uniforms.flatMap((uniform) => (uniform && uniform.type in kinds ? [uniform] : [])).map(({ name, type }, unit) => {
      const [channel, sampler] = [channels.filter((channel) => channel.name == name).pop(), gl.createSampler()];
      const near = channel?.filter == "nearest" ? gl.NEAREST : gl.LINEAR;
      gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, near);
      gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, channel?.filter == "mipmap" ? gl.LINEAR_MIPMAP_LINEAR : near);
      for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R]) {
        gl.samplerParameteri(sampler, axis, channel?.wrap == "clamp" ? gl.CLAMP_TO_EDGE : gl.REPEAT);
      }
      gl.uniform1i(program.at(name), unit);
      return { channel, sampler, kind: kinds[type] };
    });
  }

  /** @param {(channel: Channel) => WebGLTexture | null} textureOf It may bind the texture that it gives. */
  bind(textureOf) {
    const { gl } = this;
    this.units.forEach(({ channel, sampler, kind }, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(kind, channel ? textureOf(channel) : null);
      gl.bindSampler(unit, sampler);
    });
  }

  dispose() {
    for (const { sampler } of this.units) this.gl.deleteSampler(sampler);
  }
}
