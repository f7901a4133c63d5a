// The page's host. `mod.rs` shortens it: it fills in the names in capitals (see `blanks.d.ts`), drops
// the declarations, and keeps a line that ends in "if X" only when each word of X holds.

document.body.innerHTML = MARKUP;
let gl = canvas.getContext('webgl2', { alpha: 0 });

let use = (/** @type {string} */ fragment) => { // if reuses
  program = gl.createProgram();
  [fragment, VERTEX].map((text, index) => {
    // FRAGMENT_SHADER, and then VERTEX_SHADER.
    shader = gl.createShader(35632 + index);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  gl.useProgram(program);
}; // if reuses

use(MUSIC); // if music
let pixels = new Uint8Array(MUSIC_BYTES); // if music
for (let index = 0; index < SHEETS; index++) { // if music
  gl.uniform1f(gl.getUniformLocation(program, MUSIC_CLOCK), index); // if music
  gl.drawArrays(4, 0, 3); // if music
  // RGBA, as unsigned bytes.
  gl.readPixels(0, 0, COLUMNS, ROWS, 6408, 5121, pixels, index * SHEET_BYTES); // if music
} // if music
use(PICTURE); // if music single
PREPARE; // if staged
// eslint-disable-next-line no-unused-vars -- The blanks read it.
let frame = 0; // if counted
// eslint-disable-next-line no-unused-vars -- The blanks read it.
let paint = (/** @type {number} */ now) => { // if staged
  DRAW_PASSES; // if staged
  frame++; // if counted
}; // if staged

let samples = new Int16Array(pixels.buffer); // if music
let audio = new AudioContext; // if music
let player = audio.createBufferSource(); // if music
let sound = audio.createBuffer(2, FRAMES, 44100); // if music
for (let index = 0; index < FRAMES * 2; index++) // if music
  sound.getChannelData(index % 2)[index >> 1] = samples[index * 2] / 32768; // if music
player.buffer = sound; // if music
player.connect(audio.destination); // if music
// A driver may compile at the first draw, and reading waits for that.
gl.drawArrays(4, 0, 3); // if music single
paint(0); // if music staged
gl.readPixels(0, 0, COLUMNS, ROWS, 6408, 5121, pixels); // if music
// The music is the clock, so the picture waits with it for the click that a browser asks for.
player.start(begun = audio.currentTime); // if music
begun = 0; // if silent

let draw = (/** @type {number} */ now) => {
  requestAnimationFrame(draw);
  now = (now - (begun ||= now)) / 1e3; // if silent
  now = audio.currentTime - begun; // if music
  gl.uniform1f(gl.getUniformLocation(program, PICTURE_CLOCK), now); // if single
  gl.drawArrays(4, 0, 3); // if single
  if (IS_DUE) // if waits
    paint(now); // if staged
  if (now > SECONDS) location.href = BLANK; // if ends
};
requestAnimationFrame(draw);

onclick = () => { // if clicks
  audio.resume(); // if music
  canvas.requestFullscreen(); // if full
}; // if clicks
onkeydown = (event) => event.which - 27 || (location.href = BLANK);
// In full screen, a browser keeps Escape for itself.
document.onfullscreenchange = () => document.fullscreen || (location.href = BLANK); // if full
