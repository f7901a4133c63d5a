// Plays a shader with its tune, under the controls of `controls.html`.

import { byId, isCalm, toggle } from "../dom.js";
import { webgl } from "../gl.js";
import { loopSound, speakers } from "../music.js";
import { Passes } from "./passes.js";

/** The slider of a silent shader grows by this many seconds whenever it runs out. */
const SLIDER_SECONDS = 60;

export class Player {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.gl = webgl(canvas, { alpha: false, antialias: false, depth: false });
    this.button = byId("pause", HTMLButtonElement);
    this.soundButton = byId("sound", HTMLButtonElement);
    this.slider = byId("time", HTMLInputElement);
    this.readout = byId("seconds", HTMLElement);
    /** @type {Passes | undefined} */ this.passes = undefined;
    /** @type {AudioBuffer | undefined} */ this.sound = undefined;
    /** @type {AudioBufferSourceNode | undefined} */ this.source = undefined;
    this.mouse = [0, 0, 0, 0];
    this.isPlaying = !isCalm.matches;
    this.isStale = true;
    /** The time in the shader when the clock was last set, and the clock's own. */
    this.anchor = { seconds: 0, clock: this.clock() };
    this.listen();
    this.seek(0);
    requestAnimationFrame(() => this.frame());
  }

  listen() {
    const { canvas, slider, button, soundButton } = this;
    slider.oninput = () => this.seek(slider.valueAsNumber);
    button.onclick = () => this.setPlaying(!this.isPlaying);
    soundButton.onclick = () => {
      if (toggle(soundButton)) speakers();
      this.seek(this.seconds);
    };
    canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = (event) => {
      // The picture is centred in the canvas's box, at the largest scale that fits.
      const scale = Math.max(canvas.width / canvas.clientWidth, canvas.height / canvas.clientHeight);
      const x = canvas.width / 2 + (event.offsetX - canvas.clientWidth / 2) * scale;
      const y = canvas.height / 2 - (event.offsetY - canvas.clientHeight / 2) * scale;
      const [z, w] = (event.type == "pointerdown" ? [x, y] : this.mouse.slice(2)).map(Math.abs);
      this.mouse = event.buttons ? [x, y, z, -w] : [this.mouse[0], this.mouse[1], -z, -w];
      this.isStale ||= event.buttons > 0;
    };
  }

  /** While sound plays, its clock is the picture's. */
  clock() {
    return this.source ? this.source.context.currentTime : performance.now() / 1000;
  }

  get seconds() {
    const seconds = this.anchor.seconds + (this.isPlaying ? this.clock() - this.anchor.clock : 0);
    return this.sound && this.isPlaying ? seconds % this.sound.duration : seconds;
  }

  /** @param {number} seconds */
  seek(seconds) {
    if (seconds == 0) this.passes?.rewind();
    this.source?.stop();
    const isHeard = this.isPlaying && this.soundButton.ariaPressed == "true";
    this.source = this.sound && isHeard ? loopSound(this.sound, seconds) : undefined;
    [this.anchor, this.isStale] = [{ seconds, clock: this.clock() }, true];
    this.button.textContent = this.isPlaying ? "Pause" : "Play";
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    const { seconds } = this;
    this.isPlaying = isPlaying;
    this.seek(seconds);
  }

  /** @param {import("./passes.js").Scene} scene */
  async show(scene) {
    const passes = await Passes.load(this.gl, scene);
    this.passes?.dispose();
    [this.passes, this.isStale] = [passes, true];
    [this.canvas.width, this.canvas.height] = [scene.width, scene.height];
  }

  /** @param {AudioBuffer | undefined} sound */
  setSound(sound) {
    const { seconds } = this;
    [this.sound, this.soundButton.disabled] = [sound, !sound];
    this.seek(seconds);
  }

  frame() {
    requestAnimationFrame(() => this.frame());
    if (!(this.isPlaying || this.isStale) || !this.canvas.offsetParent) return;
    const { seconds, slider } = this;
    this.isStale = false;
    this.passes?.draw(seconds, this.mouse);
    slider.max = String(this.sound?.duration ?? Math.max(Math.ceil(seconds / SLIDER_SECONDS), 1) * SLIDER_SECONDS);
    slider.valueAsNumber = seconds;
    this.readout.textContent = `${Math.floor(seconds / 60)}:${(Math.floor((seconds % 60) * 10) / 10).toFixed(1).padStart(4, "0")}`;
  }
}
