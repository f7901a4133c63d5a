// Draws a tune's shader into samples, or decodes a recording, and plays them.

import { COVER, Program, webgl } from "./gl.js";

/** @typedef {{code: string, side: number, seconds: number} | {recording: string}} Tune */

const SAMPLE_RATE = 44100;

/** @type {AudioContext | undefined} */
let sharedContext;

/** Call it first in answer to a key or a click, or the browser keeps it silent. */
export function speakers() {
  sharedContext ??= new AudioContext();
  sharedContext.resume();
  return sharedContext;
}

/**
 * Each pixel is a sample: 16 bits for the left, and 16 for the right.
 * @param {Tune} tune
 * @param {(program: Program) => Promise<void>} [feed] Binds any textures.
 */
export async function renderTune(tune, feed) {
  if ("recording" in tune) {
    const file = await (await fetch(tune.recording)).arrayBuffer();
    return new OfflineAudioContext(2, 1, SAMPLE_RATE).decodeAudioData(file);
  }
  const { code, side, seconds } = tune;
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = side;
  const gl = webgl(canvas, { antialias: false, premultipliedAlpha: false });
  const program = new Program(gl, COVER, code);
  await feed?.(program);
  const length = Math.ceil(seconds * SAMPLE_RATE);
  const sound = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
  const samples = new Int16Array(2 * side * side);
  for (let first = 0; first < length; first += side * side) {
    gl.uniform1i(program.at("mazurkaFirst"), first);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(samples.buffer));
    for (const channel of [0, 1]) {
      const part = sound.getChannelData(channel).subarray(first, first + side * side);
      for (let at = 0; at < part.length; at++) part[at] = samples[2 * at + channel] / 32768;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return sound;
}

/** Plays `sound` round and round, from `seconds` in. @param {AudioBuffer} sound @param {number} seconds */
export function loopSound(sound, seconds) {
  const source = new AudioBufferSourceNode(speakers(), { buffer: sound, loop: true });
  source.connect(speakers().destination);
  source.start(0, seconds % sound.duration);
  return source;
}

/** A switch for a page's background music. @param {Tune | null} tune */
export function backgroundMusic(tune) {
  /** @type {Promise<AudioBuffer> | undefined} */
  let rendering;
  /** @type {AudioBufferSourceNode | undefined} */
  let source;
  let isWanted = false;
  return async (/** @type {boolean} */ isOn) => {
    if (!tune || isOn == isWanted) return;
    isWanted = isOn;
    speakers();
    const sound = await (rendering ??= renderTune(tune));
    source?.stop();
    source = isWanted ? loopSound(sound, 0) : undefined;
  };
}
