// A camera that circles a model, by drag, wheel, pinch or keys.

/** Turn, tilt and zoom, for each key. @type {Record<string, number[]>} */
const ORBIT_KEYS = {
  ArrowLeft: [0.15, 0, 1], ArrowRight: [-0.15, 0, 1], ArrowUp: [0, -0.15, 1], ArrowDown: [0, 0.15, 1],
  "+": [0, 0, 0.85], "=": [0, 0, 0.85], "-": [0, 0, 1 / 0.85],
};

export class Orbit {
  /** @param {HTMLCanvasElement} canvas @param {() => void} onMove */
  constructor(canvas, onMove) {
    this.turn = 0;
    this.tilt = 0;
    this.distance = 1;
    this.reset();
    const move = (/** @type {number[]} */ [turn, tilt, zoom]) => {
      this.turn += turn;
      this.tilt = Math.min(Math.max(this.tilt + tilt, -Math.PI / 2), Math.PI / 2);
      this.distance = Math.min(Math.max(this.distance * zoom, 0.02), 10);
      onMove();
    };
    /** @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, event);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
    canvas.onpointermove = (event) => {
      const last = fingers.get(event.pointerId);
      if (!last) return;
      fingers.set(event.pointerId, event);
      const other = [...fingers.values()].find((finger) => finger != event);
      const span = (/** @type {PointerEvent} */ { x, y }) => (other ? Math.hypot(x - other.x, y - other.y) + 1 : 1);
      const pace = other ? 0 : 0.008;
      move([(last.x - event.x) * pace, (event.y - last.y) * pace, span(last) / span(event)]);
    };
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      move([0, 0, Math.exp(event.deltaY * (event.deltaMode ? 0.03 : 0.001))]);
    }, { passive: false });
    canvas.onkeydown = (event) => {
      if (!ORBIT_KEYS[event.key] || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(ORBIT_KEYS[event.key]);
    };
  }

  /** A distance of 1 just frames the model. */
  reset() {
    [this.turn, this.tilt, this.distance] = [0.6, 0.4, 1];
  }

  /** Turns the world to face the camera, as a 3x3 matrix in columns. */
  rotation() {
    const [a, b, c, d] = [Math.cos(this.turn), Math.sin(this.turn), Math.cos(this.tilt), Math.sin(this.tilt)];
    return [a, -b * d, b * c, 0, c, d, -b, -a * d, a * c];
  }
}
