// The pointer and the keyboard, as a shader reads them.

const KEYS = 256;

export class Controls {
  /** @param {HTMLCanvasElement} canvas @param {() => void} onChange */
  constructor(canvas, onChange) {
    /** Where the pointer last was, and where it last was with a button down, in pixels. */
    this.pointer = [0, 0];
    this.dragged = [0, 0];
    this.clicked = [0, 0];
    this.isDown = false;
    /** Whether no frame has been drawn since the last click. */
    this.isNewClick = false;
    /** A row for the keys that are down, one for those just pressed, and one for those toggled. */
    this.keys = new Uint8Array(3 * KEYS);
    this.wantsKeys = false;
    canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = (event) => {
      const wasDown = this.isDown;
      this.point(canvas, event);
      if (this.isDown || wasDown) onChange();
    };
    canvas.onkeydown = canvas.onkeyup = (event) => {
      if (!this.wantsKeys) return;
      this.press(event);
      onChange();
    };
    canvas.onblur = () => this.keys.fill(0, 0, KEYS);
  }

  /** @param {HTMLCanvasElement} canvas @param {PointerEvent} event */
  point(canvas, event) {
    // The picture is centred in the canvas's box, at the largest scale that fits.
    const scale = Math.max(canvas.width / canvas.clientWidth, canvas.height / canvas.clientHeight);
    const x = canvas.width / 2 + (event.offsetX - canvas.clientWidth / 2) * scale;
    const y = canvas.height / 2 - (event.offsetY - canvas.clientHeight / 2) * scale;
    // Shadertoy gives whole pixels. A click is never at 0, since its sign tells of the button.
    const pixel = [Math.min(x, canvas.width), Math.min(y, canvas.height)].map((it) => Math.max(Math.floor(it), 1));
    [this.pointer, this.isDown] = [[x, y], event.buttons > 0];
    if (this.isDown) this.dragged = pixel;
    if (event.type == "pointerdown") {
      [this.clicked, this.isNewClick] = [pixel, true];
      canvas.setPointerCapture(event.pointerId);
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [{ keys }, code, isDown] = [this, event.keyCode, event.type == "keydown"];
    // Tab, the function keys and shortcuts stay the browser's.
    if (!(event.key == "Tab" || /^F\d/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
    if (code >= KEYS || event.repeat) return;
    keys[code] = isDown ? 255 : 0;
    if (isDown) [keys[KEYS + code], keys[2 * KEYS + code]] = [255, 255 - keys[2 * KEYS + code]];
  }

  /** Shadertoy's `iMouse`: z is positive while a button is down, and w in the frame of the click. */
  get mouse() {
    const [z, w] = this.clicked;
    return [...this.dragged, this.isDown || this.isNewClick ? z : -z, this.isNewClick ? w : -w];
  }

  /** Forgets what lasts for one frame. */
  endFrame() {
    this.isNewClick = false;
    this.keys.fill(0, KEYS, 2 * KEYS);
  }
}
