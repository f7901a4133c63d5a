// Phrases of 8 steps. 0 is a rest, 1 holds a note, and the others are semitones.
const int notes[] = int[](
  0, 0, 0, 0, 0, 0, 0, 0,
  2, 2, 2, 2, 2, 2, 2, 2,
  2, 0, 0, 0, 0, 0, 0, 0,
  0, 2, 0, 2, 0, 2, 0, 2,
  2, 0, 2, 14, 0, 2, 14, 9,
  2, 1, 1, 1, 1, 1, 0, 0,
  2, 9, 14, 16, 17, 14, 9, 14,
  2, 9, 14, 16, 18, 14, 9, 14,
  2, 1, 1, 7, 1, 9, 10, 1,
  9, 1, 1, 6, 1, 1, 0, 2,
  2, 1, 1, 7, 1, 9, 11, 1,
  5, 1, 1, 7, 1, 5, 2, 1,
  5, 1, 1, 1, 4, 1, 2, 1,
  9, 1, 1, 5, 1, 1, 0, 2,
  9, 1, 1, 7, 1, 5, 4, 2);

// Each track's phrases in turn: a phrase's number times 100, plus its transposition.
const int order[] = int[](
  0, 0, 100, 100, 100, 100, 100, 100, 100, 100, 0, 0, 100, 100, 100, 100, 200,
  0, 0, 0, 0, 324, 324, 324, 324, 324, 324, 0, 0, 324, 324, 324, 324,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327, 327,
  0, 0, 0, 0, 405, 401, 408, 403, 405, 401, 403, 400, 410, 405, 401, 408, 410, 405, 401, 400, 505, 501, 503, 500, 405, 401, 408, 403, 405, 401, 403, 400,
  505,
  617, 713, 715, 712, 617, 713, 720, 715, 617, 713, 715, 712, 622, 617, 713, 720, 622, 617, 713, 712, 617, 713, 715, 712, 617, 713, 720, 715, 617, 713, 715, 712,
  717,
  0, 0, 0, 0, 836, 937, 1039, 939, 836, 1141, 1034, 936, 1246, 1341, 1141, 539, 1246, 1341, 1446, 548, 0, 0, 0, 0, 836, 937, 1039, 939, 836, 1141, 1034, 936,
  541);

// White noise from -1 to 1.
float hiss(int seed) {
  seed *= 747796405;
  seed ^= seed >> 13;
  return float(seed * seed) / 2147483648.;
}

// One track's sound at the sample `now`. It walks back over the notes that still sound.
vec2 track(int now, int first, int last, int pace, float slide, float rolloff, int wave, float noisy, float decay, float volume, float pan, float echo) {
  vec2 sum = vec2(0), gain = volume * sqrt(1. + vec2(-pan, pan));
  for (float left = 1.; now >= 0 && left > .05; left *= echo) {
    for (int at = min(now / pace, last), end = at + 1;
         at >= 0 && float(now - end * pace) / 44100. < .1; at--) {
      int entry = order[at / 8 + first];
      int note = notes[entry / 100 * 8 + at % 8];
      int age = now - at * pace;
      if (note > 1) {
        float time = float(age) / 44100.;
        float hertz = 48.999 * exp2(float(note + entry % 100) / 12.);
        float angle = 6.2832 * fract(hertz * (time + slide * (1. - exp(-time * 33.))));
        float dull = min(hertz / rolloff, 5.);
        float level = wave == 0 ? sin(angle)
          : wave == 1 ? atan(sin(angle) / (exp(dull) - cos(angle))) * exp(dull)
          : atan(sin(angle) / sinh(dull)) * cosh(dull);
        level = mix(level, hiss(age), noisy);
        sum += gain * level * min(time / .003, 1.) * exp(-time * decay)
          * min(1. - float(now - end * pace) / 44100. / .1, 1.);
      }
      if (note != 1) end = at;
    }
    gain = gain.yx * echo;
    now -= 15750;
  }
  return sum;
}

vec2 mainSound(int now, float time) {
  return
    track(now, 0, 128, 21000, .12, 650., 0, 0., 9.1, .34, 0., 0.) + // kick
    track(now, 17, 127, 21000, 0., 650., 0, .7, 14., .2, 0., 0.) + // snare
    track(now, 33, 255, 10500, 0., 650., 0, 1., 40., .08, .4, 0.) + // hat
    track(now, 65, 261, 10500, 0., 650., 1, 0., 4., .15, 0., 0.) + // bass
    track(now, 98, 263, 10500, 0., 920., 1, 0., 4., .08, -.6, .5) + // harp
    track(now, 131, 261, 10500, 0., 1300., 2, 0., 1., .09, .4, .4); // lead
}
