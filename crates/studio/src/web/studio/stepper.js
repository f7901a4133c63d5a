// The controls that step through a maze's animation.

import { byId } from "../dom.js";

/** Playing takes about this long, unless that would be slower than the least pace. */
const PLAY_SECONDS = 20;
const LEAST_STEPS_A_SECOND = 15;

export class Stepper {
  /** @param {(step: number) => Promise<unknown>} show It is given the last step for the finished maze. */
  constructor(show) {
    this.show = show;
    this.slider = byId("step", HTMLInputElement);
    this.button = byId("animate", HTMLButtonElement);
    this.isPlaying = false;
    this.isBusy = false;
    this.shown = 0;
    this.slider.oninput = () => this.go(this.step);
    this.button.onclick = () => (this.isPlaying ? this.setPlaying(false) : this.play());
    byId("back", HTMLButtonElement).onclick = () => this.go(this.step - 1);
    byId("forward", HTMLButtonElement).onclick = () => this.go(this.step == this.last ? 0 : this.step + 1);
  }

  get step() {
    return this.slider.valueAsNumber;
  }

  get last() {
    return Number(this.slider.max);
  }

  /** Stops at the end of a new animation. @param {number} steps */
  reset(steps) {
    this.setPlaying(false);
    this.slider.max = String(steps);
    this.slider.valueAsNumber = this.shown = steps;
    this.label();
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    this.button.textContent = isPlaying ? "Pause" : "Play";
  }

  /** @param {number} step */
  go(step) {
    this.setPlaying(false);
    this.slider.valueAsNumber = step;
    this.catchUp();
  }

  label() {
    byId("step-count", HTMLElement).textContent = `${this.shown} / ${this.last}`;
  }

  /** Asks for one picture at a time, so that dragging the slider makes no queue. */
  async catchUp() {
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.shown != this.step) {
      await this.show((this.shown = this.step));
      this.label();
    }
    this.isBusy = false;
  }

  async play() {
    const [first, began] = [this.step == this.last ? 0 : this.step, performance.now()];
    const pace = Math.max(this.last / PLAY_SECONDS, LEAST_STEPS_A_SECOND) / 1000;
    this.setPlaying(true);
    while (this.isPlaying) {
      this.slider.valueAsNumber = first + Math.floor((performance.now() - began) * pace);
      await this.catchUp();
      if (this.step == this.last) this.setPlaying(false);
      await new Promise(requestAnimationFrame);
    }
  }
}
