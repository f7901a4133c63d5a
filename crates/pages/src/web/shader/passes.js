// Draws a shader's buffers, and then its image.

import { COVER, Program, loadPicture, setSampling, upload } from "../gl.js";

/**
 * @typedef {{name: string, buffer?: number, picture?: number, filter: string, wrap: string}} Channel
 * @typedef {{code: string, channels: Channel[]}} Pass
 * @typedef {{width: number, height: number, passes: Pass[], pictures: string[]}} Scene The image is the last pass.
 */

export class Passes {
  /** @param {import("../gl.js").Gl} gl @param {Scene} scene */
  static async load(gl, scene) {
    return new Passes(gl, scene, await Promise.all(scene.pictures.map(loadPicture)));
  }

  /** @param {import("../gl.js").Gl} gl @param {Scene} scene @param {HTMLImageElement[]} pictures */
  constructor(gl, scene, pictures) {
    this.gl = gl;
    this.scene = scene;
    this.frame = 0;
    this.programs = scene.passes.map((pass) => new Program(gl, COVER, pass.code));
    this.pictures = pictures.map((picture) => upload(gl, picture));
    const count = scene.passes.length - 1;
    if (count && !gl.getExtension("EXT_color_buffer_float")) throw new Error("This browser cannot draw to float buffers.");
    const format = gl.getExtension("OES_texture_float_linear") ? gl.RGBA32F : gl.RGBA16F;
    /** Each buffer as it was last drawn, and then a spare. */
    this.buffers = Array.from({ length: count && count + 1 }, () => {
      const [texture, target] = [gl.createTexture(), gl.createFramebuffer()];
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, format, scene.width, scene.height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      return { texture, target };
    });
  }

  /** Forgets what the buffers hold. */
  rewind() {
    this.frame = 0;
    for (const { target } of this.buffers) {
      this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, target);
      this.gl.clear(this.gl.COLOR_BUFFER_BIT);
    }
  }

  /** @param {number} seconds @param {number[]} mouse */
  draw(seconds, mouse) {
    const { gl, scene, buffers } = this;
    const spare = scene.passes.length - 1;
    gl.viewport(0, 0, scene.width, scene.height);
    this.programs.forEach((program, index) => {
      program.use();
      gl.uniform1f(program.at("mazurkaClock"), seconds);
      gl.uniform1i(program.at("mazurkaFrame"), this.frame);
      gl.uniform4fv(program.at("mazurkaMouse"), mouse);
      scene.passes[index].channels.forEach(({ name, buffer, picture, filter, wrap }, unit) => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, buffer === undefined ? this.pictures[picture ?? 0] : buffers[buffer].texture);
        setSampling(gl, filter, wrap);
        gl.uniform1i(program.at(name), unit);
      });
      gl.bindFramebuffer(gl.FRAMEBUFFER, index < spare ? buffers[spare].target : null);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      if (index < spare) [buffers[index], buffers[spare]] = [buffers[spare], buffers[index]];
    });
    this.frame++;
  }

  dispose() {
    for (const program of this.programs) this.gl.deleteProgram(program.handle);
  }
}
