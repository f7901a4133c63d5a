// Turns sound into the textures that shader sites give, as the crate `mazurka-audio` does for a film.

const [WINDOW, SHORT_WINDOW] = [2048, 256];

/** Sound is analysed 60 times a second, which is every 735 samples. */
const [TICKS_A_SECOND, TICK] = [60, 735];

/** The state is kept at each multiple of this many ticks. Smoothing forgets whatever is older. */
const SPAN = 256;

/** Bonzomatic's sums start again from here. */
const MOST_SUM = 1024;

/** The share of the last tick's spectrum that each analysis keeps. @type {Record<string, number>} */
const SMOOTHING = { "spectrum-and-wave": 0.8, magnitudes: 0, smoothed: 0.9, integrated: 0.6, spectrum: 0.8, wave: 0, level: 0.8 };

const COSINES = Float32Array.from({ length: WINDOW }, (_, at) => Math.cos((2 * Math.PI * at) / WINDOW));

/** The size of each frequency, divided by the count of samples. It spoils its input. @param {Float32Array} real */
function magnitudes(real) {
  const [count, imaginary] = [real.length, new Float32Array(real.length)];
  for (let half = count / 2; half >= 1; half /= 2) {
    for (let offset = 0; offset < half; offset++) {
      const turn = (offset * WINDOW) / (2 * half);
      const [cosine, sine] = [COSINES[turn], COSINES[turn + WINDOW / 4]];
      for (let low = offset; low < count; low += 2 * half) {
        const x = real[low] - real[low + half];
        const y = imaginary[low] - imaginary[low + half];
        real[low] += real[low + half];
        imaginary[low] += imaginary[low + half];
        real[low + half] = x * cosine - y * sine;
        imaginary[low + half] = x * sine + y * cosine;
      }
    }
  }
  // The transform leaves each frequency at the index with its bits reversed.
  const sizes = new Float32Array(count / 2);
  for (let bin = 0, at = 0; bin < sizes.length; bin++) {
    sizes[bin] = Math.sqrt(real[at] ** 2 + imaginary[at] ** 2) / count;
    let bit = count / 2;
    while (!((at ^= bit) & bit)) bit /= 2;
  }
  return sizes;
}

/** @param {number} number */
const inBytes = (number) => Math.min(Math.max(Math.floor(number), 0), 255) / 255;

/** As `getByteFrequencyData` gives it, from -100 to -30 decibels. @param {number} magnitude */
const loudness = (magnitude) => inBytes((255 * (20 * Math.log10(magnitude) + 100)) / 70);

/** @param {number} tick */
const silentAt = (tick) => ({ tick, spectrum: new Float32Array(WINDOW / 2), sums: new Float32Array(WINDOW / 2) });

export class Analyser {
  /** @param {string} analysis @param {number} width @param {AudioBuffer | undefined} sound It is heard round and round. */
  constructor(analysis, width, sound) {
    this.analysis = analysis;
    this.width = width;
    this.sides = sound ? [0, Math.min(1, sound.numberOfChannels - 1)].map((side) => sound.getChannelData(side)) : [];
    this.state = silentAt(0);
    this.kept = [silentAt(0)];
  }

  /** The sound before the state's tick, in mono. @param {number} length */
  window(length) {
    const [levels, first] = [new Float32Array(length), this.state.tick * TICK - length];
    for (const side of this.sides) {
      for (let at = Math.max(-first, 0); at < length; at++) levels[at] += side[(first + at) % side.length] / 2;
    }
    return levels;
  }

  step() {
    const { analysis, state } = this;
    state.tick++;
    const levels = this.window(analysis == "level" ? SHORT_WINDOW : WINDOW);
    const isPlain = ["magnitudes", "smoothed", "integrated"].includes(analysis);
    for (let at = 0; at < levels.length; at++) {
      const turn = (at * WINDOW) / levels.length;
      levels[at] *= isPlain ? 4 : 0.42 - 0.5 * COSINES[turn] + 0.08 * COSINES[(2 * turn) % WINDOW];
    }
    const kept = SMOOTHING[analysis];
    magnitudes(levels).forEach((size, bin) => {
      state.spectrum[bin] = kept * state.spectrum[bin] + (1 - kept) * size;
      state.sums[bin] = (state.sums[bin] + state.spectrum[bin]) % MOST_SUM;
    });
    if (analysis == "integrated" && state.tick == this.kept.length * SPAN) this.kept.push(structuredClone(state));
  }

  /** The texture's values, bottom row first. @param {number} seconds @returns {Float32Array} */
  at(seconds) {
    const { analysis, kept, width } = this;
    const tick = Math.round(seconds * TICKS_A_SECOND);
    const latest = kept[Math.min(Math.floor(tick / SPAN), kept.length - 1)];
    const start = analysis == "integrated" ? latest : silentAt(Math.max(tick - SPAN, 0));
    if (this.state.tick < start.tick || this.state.tick > tick) this.state = structuredClone(start);
    while (this.state.tick < tick) this.step();
    const { spectrum, sums } = this.state;
    const peaks = (/** @type {Float32Array} */ all) =>
      Float32Array.from({ length: width }, (_, at) => {
        const stretch = all.subarray((at * all.length) / width, ((at + 1) * all.length) / width);
        return stretch.reduce((most, next) => (Math.abs(next) > Math.abs(most) ? next : most), 0);
      });
    switch (analysis) {
      case "spectrum-and-wave": {
        const wave = this.window(WINDOW).subarray(0, width).map((level) => inBytes(128 * (level + 1)));
        return Float32Array.of(...spectrum.subarray(0, width).map(loudness), ...wave);
      }
      case "integrated":
        return sums;
      case "spectrum":
        return peaks(spectrum).map(loudness);
      case "wave":
        return peaks(this.window(WINDOW)).map((level) => 0.5 + level / 2);
      case "level": {
        const bins = spectrum.subarray(0, SHORT_WINDOW / 2);
        return Float32Array.of(bins.reduce((sum, size, at) => sum + loudness(size) / Math.log(at + 2), 0) / Math.log(bins.length) ** 2);
      }
      default:
        return spectrum;
    }
  }
}
