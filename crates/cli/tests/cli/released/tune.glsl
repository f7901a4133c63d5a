// Phrases of 12 steps. 0 is a rest, 1 holds a note, and the others are semitones.
const int notes[] = int[](
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  2, 0, 0, 2, 0, 0, 2, 0, 0, 2, 0, 0,
  2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 2, 0, 0, 2, 0, 0, 2, 0, 0, 2,
  0, 2, 2, 0, 2, 2, 0, 2, 2, 0, 2, 2,
  12, 1, 7, 12, 1, 7, 7, 1, 2, 7, 1, 2,
  7, 1, 2, 7, 1, 2, 12, 1, 7, 7, 1, 2,
  7, 1, 2, 12, 1, 7, 17, 1, 12, 7, 1, 2,
  7, 1, 2, 12, 1, 7, 7, 1, 2, 12, 1, 7,
  12, 1, 7, 7, 1, 2, 7, 1, 2, 12, 1, 7,
  8, 1, 3, 15, 1, 10, 17, 1, 12, 7, 1, 2,
  7, 1, 2, 12, 1, 0, 0, 0, 0, 0, 0, 0,
  0, 6, 6, 0, 6, 6, 0, 2, 2, 0, 2, 2,
  0, 2, 2, 0, 2, 2, 0, 7, 7, 0, 2, 2,
  0, 2, 2, 0, 6, 6, 0, 11, 11, 0, 2, 2,
  0, 2, 2, 0, 6, 6, 0, 2, 2, 0, 6, 6,
  0, 7, 7, 0, 2, 2, 0, 2, 2, 0, 7, 7,
  0, 3, 3, 0, 10, 10, 0, 11, 11, 0, 2, 2,
  0, 2, 2, 6, 1, 0, 0, 0, 0, 0, 0, 0,
  0, 7, 7, 0, 7, 7, 0, 2, 2, 0, 2, 2,
  0, 2, 2, 0, 7, 7, 0, 12, 12, 0, 2, 2,
  0, 2, 2, 0, 7, 7, 0, 2, 2, 0, 7, 7,
  0, 3, 3, 0, 10, 10, 0, 12, 12, 0, 2, 2,
  0, 2, 2, 7, 1, 0, 0, 0, 0, 0, 0, 0,
  2, 1, 1, 3, 2, 1, 1, 1, 7, 1, 1, 1,
  10, 1, 1, 9, 7, 1, 1, 1, 2, 1, 1, 1,
  5, 1, 1, 7, 5, 1, 1, 1, 2, 1, 1, 1,
  6, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1,
  2, 1, 6, 1, 5, 1, 6, 1, 11, 1, 2, 1,
  2, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0,
  11, 1, 1, 8, 7, 1, 1, 1, 2, 1, 1, 1,
  2, 1, 7, 1, 6, 1, 7, 1, 11, 1, 2, 1,
  5, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1);

// Each track's phrases in turn: a phrase's number times 100, plus its transposition.
const int order[] = int[](
  0, 0, 0, 100, 100, 0, 0, 100, 100, 100, 100, 100, 100, 200,
  0, 0, 0, 327, 327, 0, 0, 327, 327, 427, 427, 427, 427,
  502, 607, 702, 607, 802, 905, 1002, 905, 1002, 607, 702, 607, 802, 1102,
  1223, 1327, 1423, 1327, 1523, 1626, 1723, 1626, 1723, 1327, 1423, 1327, 1523, 1823,
  1926, 1331, 2026, 1331, 2126, 1629, 2226, 1629, 2226, 1331, 2026, 1331, 2126, 2326,
  0, 0, 0, 0, 2443, 2543, 2641, 2739, 2438, 2839, 2641, 2938, 2443, 2543, 2641, 2739, 2438, 2839, 3038, 2936, 0, 0, 0, 0, 0, 0, 0, 0, 2631, 3129, 2629, 2727,
  2636, 3231, 2832, 2931, 2431, 2531, 2629, 2727, 2426, 2827, 2629, 2926, 2443, 2543, 2641, 2739, 2438, 2839, 3038, 2936, 3026, 2924,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2643, 3141, 2641, 2739, 2648, 3243, 2844, 2943, 2643, 3141, 2641, 2739,
  2648, 3243, 2844, 2943, 2443, 2543, 2641, 2739, 2438, 2839, 2641, 2938, 2455, 2555, 2653, 2751, 2450, 2851, 3050, 2948, 3038, 2936);

// White noise from -1 to 1.
float hiss(int seed) {
  seed *= 747796405;
  seed ^= seed >> 13;
  return float(seed * seed) / 2147483648.;
}

// One track's sound at the sample `now`. It walks back over the notes that still sound.
vec2 track(int now, int first, int last, int pace, float release, float slide, float ratio, float depth, float ceiling, float mellow, float rolloff, int wave, float noisy, float decay, float volume, float pan, float echo) {
  vec2 sum = vec2(0), gain = volume * sqrt(1. + vec2(-pan, pan));
  for (float left = 1.; now >= 0 && left > .05; left *= echo) {
    for (int at = min(now / pace, last), end = at + 1;
         at >= 0 && float(now - end * pace) / 44100. < release; at--) {
      int entry = order[at / 12 + first];
      int note = notes[entry / 100 * 12 + at % 12];
      int age = now - at * pace;
      if (note > 1) {
        float time = float(age) / 44100.;
        float hertz = 48.999 * exp2(float(note + entry % 100) / 12.);
        float angle = 6.2832 * fract(float(age * int(min(hertz, 22000.) * 97391.55)) / 4294967296. + hertz * slide * (1. - exp(-time * 33.)));
        float room = max((ceiling / hertz - 1.) / ratio - 1., 0.);
        angle += min(depth, room * room / (room + 9.)) / (1. + time * mellow) * sin(6.2832 * fract(float(age * int(min(ratio * hertz, 22000.) * 97391.55)) / 4294967296. + ratio * hertz * slide * (1. - exp(-time * 33.))));
        float dull = min(hertz / rolloff, 5.);
        float level = wave == 0 ? sin(angle)
          : wave == 1 ? atan(sin(angle) / (exp(dull) - cos(angle))) * exp(dull)
          : atan(sin(angle) / length(vec2(sinh(dull), cos(angle)))) * cosh(dull);
        level = mix(level, hiss(age), noisy);
        sum += gain * level * min(time / .003, 1.) * exp(-time * decay)
          * min(1. - float(now - end * pace) / 44100. / release, 1.);
      }
      if (note != 1) end = at;
    }
    gain = gain.yx * echo;
    now -= 18000;
  }
  return sum;
}

vec2 mainSound(int now, float time) {
  return
    track(now, 0, 159, 18000, .1, .09, 1., 0., 5512., 0., 1900., 0, 0., 10., .2, 0., 0.) + // drum
    track(now, 14, 155, 18000, .1, 0., 1., 0., 22050., 0., 1900., 0, 1., 20., .064, .3, 0.) + // brush
    track(now, 27, 160, 18000, .1, 0., 1., 0., 22050., 0., 1900., 2, 0., 2., .152, 0., 0.) + // bass
    track(now, 41, 160, 18000, .1, 0., 1., 2., 22050., 5., 1900., 0, 0., 5., .088, -.5, 0.) + // keys
    track(now, 55, 160, 18000, .1, 0., 1., 2., 22050., 5., 1900., 0, 0., 5., .088, -.5, 0.) + // keys
    track(now, 69, 643, 4500, .1, 0., 1., 0., 22050., 0., 1300., 1, 0., 1., .104, .3, .25) + // reed
    track(now, 123, 643, 4500, .5, 0., 4., 1., 22050., 5., 1900., 0, 0., 2., .144, -.5, .25); // bell
}
