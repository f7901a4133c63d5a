// Keys, swipes and the on-screen pad, each as a direction: up, right, down or left, from 0.

import { byId } from "../dom.js";

const DIRECTION_KEYS = [["arrowup", "w"], ["arrowright", "d"], ["arrowdown", "s"], ["arrowleft", "a"]];
const SWIPE_PIXELS = 24;
const [HOLD_MS, REPEAT_MS] = [260, 110];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(direction: number) => void} go
 * @param {(direction: number) => void} run Goes on to the next turning.
 */
export function listenForMoves(canvas, go, run) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const direction = DIRECTION_KEYS.findIndex((keys) => keys.includes(key));
    if (direction >= 0) {
      event.preventDefault();
      (event.shiftKey ? run : go)(direction);
    }
    for (const button of document.querySelectorAll("button")) {
      if (button.ariaKeyShortcuts == key && !event.repeat) button.click();
    }
  });

  /** @type {PointerEvent | undefined} */
  let touch;
  canvas.addEventListener("pointerdown", (event) => (touch = event));
  canvas.addEventListener("pointermove", (event) => {
    if (!touch || !event.buttons) return;
    const [right, down] = [event.clientX - touch.clientX, event.clientY - touch.clientY];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    touch = undefined;
    run(Math.abs(right) > Math.abs(down) ? (right > 0 ? 1 : 3) : down > 0 ? 2 : 0);
  });

  let timer = 0;
  byId("pad", HTMLElement).querySelectorAll("button").forEach((button, direction) => {
    const repeat = (/** @type {number} */ delay) => {
      go(direction);
      clearTimeout(timer);
      timer = setTimeout(repeat, delay, REPEAT_MS);
    };
    button.addEventListener("pointerdown", () => repeat(HOLD_MS));
    // A click with no pointer behind it is from the keyboard.
    button.addEventListener("click", (event) => event.detail || go(direction));
  });
  for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => clearTimeout(timer));
}
