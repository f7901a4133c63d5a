// The types of the names that `mod.rs` fills in before `host.js` runs.

/** The page's body, which has `canvas` in it. */
declare const MARKUP: string;
/** An intro does not check for failure, so nothing here gives null. */
declare const canvas: {
  getContext(kind: "webgl2", options: { alpha: 0 }): SureContext;
  requestFullscreen(): void;
};
interface SureContext extends WebGL2RenderingContext {
  createShader(kind: number): WebGLShader;
}

/** The shaders. */
declare const VERTEX: string;
declare const PICTURE: string;
declare const MUSIC: string;
/** The names of their clocks' uniforms. */
declare const PICTURE_CLOCK: string;
declare const MUSIC_CLOCK: string;

/** For a picture with textures: what makes those and its programs, and what draws a frame. See `passes.rs`. */
declare const PREPARE: void;
declare const DRAW_PASSES: void;
/** Whether to draw another frame, where each builds on the last. */
declare const IS_DUE: boolean;

/** The music is drawn as SHEETS pictures of COLUMNS by ROWS. */
declare const SHEETS: number;
declare const COLUMNS: number;
declare const ROWS: number;
declare const SHEET_BYTES: number;
declare const MUSIC_BYTES: number;

/** The intro's length, in seconds and in samples. */
declare const SECONDS: number;
declare const FRAMES: number;
/** Where it goes at the end, which stops the sound and leaves full screen. */
declare const BLANK: string;

// The host's own, which are first given a value inside a function.
declare let program: WebGLProgram;
declare let shader: WebGLShader;
declare let begun: number;
