// Draws a shader's buffers, and then its image.

import { COVER, Program } from "../gl.js";
import { Analyser } from "./analyser.js";
import { Samplers, Target, floatFormat, loadTexture } from "./textures.js";

/**
 * @typedef {import("./textures.js").Channel} Channel
 * @typedef {{code: string, channels: Channel[], width: number, height: number, floats: boolean, isCube: boolean}} Pass
 * @typedef {{width: number, height: number, fps: number, passes: Pass[], pictures: import("./textures.js").Picture[]}} Scene
 *   The image is the last pass.
 * @typedef {{seconds: number, delta: number, controls: import("./controls.js").Controls}} Moment
 */

export class Passes {
  /** @param {import("../gl.js").Gl} gl @param {Scene} scene */
  static async load(gl, scene) {
    return new Passes(gl, scene, await Promise.all(scene.pictures.map((picture) => loadTexture(gl, picture))));
  }

  /** @param {import("../gl.js").Gl} gl @param {Scene} scene @param {WebGLTexture[]} pictures */
  constructor(gl, scene, pictures) {
    this.gl = gl;
    this.scene = scene;
    this.pictures = pictures;
    /** The number of the next frame. */
    this.frame = 0;
    this.programs = scene.passes.map((pass) => new Program(gl, COVER, pass.code));
    this.samplers = this.programs.map((program, index) => new Samplers(program, scene.passes[index].channels));
    const channels = scene.passes.flatMap((pass) => pass.channels);
    const hasMipmaps = (/** @type {number} */ index) => channels.some((it) => it.buffer == index && it.filter == "mipmap");
    this.targets = scene.passes.slice(0, -1).map((pass, index) => new Target(gl, pass, hasMipmaps(index)));
    this.wantsKeys = channels.some((channel) => channel.keyboard);
    /** The textures that are written afresh in each frame. */
    this.live = new Map(channels.filter((it) => it.keyboard || it.sound).map((it) => [it, gl.createTexture()]));
    /** @type {Map<Channel, Analyser>} */ this.analysers = new Map();
    this.hear(undefined);
  }

  /** Sets the sound that the shader's spectra are of. @param {AudioBuffer | undefined} heard */
  hear(heard) {
    for (const channel of this.live.keys()) {
      if (channel.sound) this.analysers.set(channel, new Analyser(channel.sound.analysis, channel.sound.width, heard));
    }
  }

  /** Forgets what the buffers hold. */
  rewind() {
    this.frame = 0;
    for (const target of this.targets) target.clear();
  }

  /** @param {Channel} channel @param {Moment} moment */
  texture(channel, { seconds, controls }) {
    const [{ gl }, { picture, buffer, film, sound }] = [this, channel];
    if (picture !== undefined) return this.pictures[picture];
    if (buffer !== undefined) return this.targets[buffer].textures[0];
    if (film) return this.pictures[film.pictures[Math.floor(seconds * film.fps + 1e-6) % film.pictures.length]];
    const [texture, values] = [this.live.get(channel) ?? null, this.analysers.get(channel)?.at(seconds)];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (sound && values) {
      const texels = new Float32Array(4 * values.length).fill(1);
      values.forEach((value, at) => texels.fill(sound.isGrey ? value : 0, 4 * at, 4 * at + 3).fill(value, 4 * at, 4 * at + 1));
      gl.texImage2D(gl.TEXTURE_2D, 0, floatFormat(gl), sound.width, sound.height, 0, gl.RGBA, gl.FLOAT, texels);
    } else {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, controls.keys.length / 3, 3, 0, gl.RED, gl.UNSIGNED_BYTE, controls.keys);
    }
    // They have one level, which a mipmap filter must be told.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 0);
    return texture;
  }

  /** Draws the next frame. @param {Moment} moment @param {boolean} isShown Whether its image is wanted too. */
  draw(moment, isShown) {
    const { gl, scene, targets } = this;
    this.programs.slice(0, isShown ? undefined : -1).forEach((program, index) => {
      program.use();
      gl.uniform1f(program.at("mazurkaClock"), moment.seconds);
      gl.uniform1f(program.at("mazurkaDelta"), moment.delta);
      gl.uniform1i(program.at("mazurkaFrame"), this.frame);
      gl.uniform4fv(program.at("mazurkaMouse"), moment.controls.mouse);
      gl.uniform2fv(program.at("mazurkaPointer"), moment.controls.pointer);
      this.samplers[index].bind((channel) => this.texture(channel, moment));
      gl.viewport(0, 0, scene.passes[index].width, scene.passes[index].height);
      const drawFace = (/** @type {number} */ face) => {
        gl.uniform1i(program.at("mazurkaFace"), face);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      };
      if (index < targets.length) return targets[index].draw(drawFace);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.clear(gl.COLOR_BUFFER_BIT);
      drawFace(0);
    });
    moment.controls.endFrame();
    this.frame++;
  }

  dispose() {
    for (const program of this.programs) this.gl.deleteProgram(program.handle);
    for (const texture of [...this.pictures, ...this.live.values()]) this.gl.deleteTexture(texture);
    for (const part of [...this.samplers, ...this.targets]) part.dispose();
  }
}
