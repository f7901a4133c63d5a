// The small map of the tiles around the player.

const MOST_MAPPED = 63;

/** For each kind of tile. */
const MAP_INKS = ["#efe9da", "#5d3428", "#b5cdf5", "#ffad0d", "#1acc59", "#9e59ff", "#e02424"];

/** @param {HTMLCanvasElement} canvas @param {import("./tiles.js").Tiles} tiles @param {import("./view.js").Pose} pose */
export function drawMinimap(canvas, { level, kinds }, pose) {
  const [columns, rows] = [level.width, level.height].map((side) => Math.min(side, MOST_MAPPED));
  const left = Math.min(Math.max(Math.round(pose.x - columns / 2), 0), level.width - columns);
  const top = Math.min(Math.max(Math.round(pose.y - rows / 2), 0), level.height - rows);
  const scale = Math.floor(320 / Math.max(columns, rows));
  [canvas.width, canvas.height] = [columns * scale, rows * scale];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  for (let y = top; y < top + rows; y++) {
    for (let x = left; x < left + columns; x++) {
      pen.fillStyle = MAP_INKS[kinds[y * level.width + x]];
      pen.fillRect(x, y, 1, 1);
    }
  }
  const size = Math.max(0.6, 12 / scale);
  pen.translate(pose.x, pose.y);
  pen.rotate(pose.turn);
  pen.scale(size, size);
  pen.fillStyle = "#146bff";
  pen.fill(new Path2D("M0-1L.8.8L0 .4L-.8.8Z"));
}
