// The walls' texture, for a page that was given none.

export function paintBricks() {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 256;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  let seed = 7;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  pen.fillStyle = "#cbbba4";
  pen.fillRect(0, 0, 256, 256);
  for (let brick = 0; brick < 32; brick++) {
    const [x, y] = [(brick % 4) * 64 + (brick & 4) * 8, (brick >> 2) * 32];
    pen.fillStyle = `hsl(${10 + 12 * random()} 52% ${38 + 12 * random()}%)`;
    // A brick that passes the edge comes back on the other side.
    for (const left of [x, x - 256]) pen.fillRect(left + 2, y + 2, 60, 28);
  }
  for (let speck = 0; speck < 6000; speck++) {
    pen.fillStyle = speck % 2 ? "#0000001c" : "#ffffff14";
    pen.fillRect(256 * random(), 256 * random(), 2, 1);
  }
  return canvas;
}
