// The little of WebGL 2 that every view needs.

/** @typedef {WebGL2RenderingContext} Gl */

/** One triangle that covers the canvas, from no buffer. */
export const COVER = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, gl_VertexID % 2 * 4 - 1, 0, 1); }`;

/** @param {HTMLCanvasElement} canvas @param {WebGLContextAttributes} options @returns {Gl} */
export function webgl(canvas, options) {
  const gl = canvas.getContext("webgl2", options);
  if (!gl) throw new Error("This browser has no WebGL 2, or has it turned off.");
  return gl;
}

export class Program {
  /** @param {Gl} gl @param {string} vertex @param {string} fragment */
  constructor(gl, vertex, fragment) {
    this.gl = gl;
    this.handle = gl.createProgram();
    const logs = [vertex, fragment].map((text, index) => {
      const kind = index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER;
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(this.handle, shader);
      gl.deleteShader(shader);
      return gl.getShaderInfoLog(shader);
    });
    gl.linkProgram(this.handle);
    if (!gl.getProgramParameter(this.handle, gl.LINK_STATUS)) {
      throw new Error(`This browser refused the shader. ${logs.join("") || gl.getProgramInfoLog(this.handle)}`);
    }
    this.use();
  }

  use() {
    this.gl.useProgram(this.handle);
  }

  /** @param {string} uniform */
  at(uniform) {
    return this.gl.getUniformLocation(this.handle, uniform);
  }
}

/**
 * Sets how the bound texture is read.
 * @param {Gl} gl
 * @param {string} filter nearest, linear or mipmap
 * @param {string} wrap clamp or repeat
 */
export function setSampling(gl, filter, wrap) {
  const near = filter == "nearest" ? gl.NEAREST : gl.LINEAR;
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, near);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter == "mipmap" ? gl.LINEAR_MIPMAP_LINEAR : near);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
    gl.texParameteri(gl.TEXTURE_2D, axis, wrap == "clamp" ? gl.CLAMP_TO_EDGE : gl.REPEAT);
  }
}

/**
 * Makes and binds a repeating texture, whose first row is the picture's top.
 * @param {Gl} gl
 * @param {HTMLImageElement | HTMLCanvasElement} picture
 * @param {number} format
 */
export function upload(gl, picture, format = gl.RGBA8) {
  const scale = gl.getParameter(gl.MAX_TEXTURE_SIZE) / Math.max(picture.width, picture.height);
  if (scale < 1) {
    const smaller = document.createElement("canvas");
    [smaller.width, smaller.height] = [picture.width, picture.height].map((side) => Math.max(side * scale, 1));
    smaller.getContext("2d")?.drawImage(picture, 0, 0, smaller.width, smaller.height);
    picture = smaller;
  }
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, format, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  gl.generateMipmap(gl.TEXTURE_2D);
  setSampling(gl, "mipmap", "repeat");
  return texture;
}

/** Gives a canvas a pixel for each on the screen. @param {Gl} gl @param {HTMLCanvasElement} canvas */
export function fitToScreen(gl, canvas) {
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * density) || 1);
  if (canvas.width != width || canvas.height != height) [canvas.width, canvas.height] = [width, height];
  gl.viewport(0, 0, width, height);
}

/** @param {string} address */
export async function loadPicture(address) {
  const picture = new Image();
  picture.src = address;
  await picture.decode();
  return picture;
}
