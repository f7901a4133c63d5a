// Phrases of 3 steps. 0 is a rest, 1 holds a note, and the others are semitones.
const int notes[] = int[](
  0, 0, 0,
  2, 0, 0,
  2, 0, 2,
  2, 1, 1,
  1, 1, 1,
  2, 1, 4,
  0, 10, 2);

// Each track's phrases in turn: a phrase's number times 100, plus its transposition.
const int order[] = int[](
  174,
  200, 200, 200, 200,
  374, 400, 400, 400, 400, 400, 0, 0, 541, 639,
  0, 0, 0, 0, 145,
  529, 627, 524, 622, 524, 622,
  133, 128, 128,
  0, 0, 517, 615,
  0, 121);

// White noise from -1 to 1.
float hiss(int seed) {
  seed *= 747796405;
  seed ^= seed >> 13;
  return float(seed * seed) / 2147483648.;
}

// One track's sound at the sample `now`. It walks back over the notes that still sound.
vec2 track(int now, int first, int last, int pace, int extra, float release, float slide, float depth, float ceiling, float mellow, float rolloff, int wave, int grain, float noisy, float attack, float decay, float sustain, float volume, float pan, float echo) {
  vec2 sum = vec2(0), gain = volume * sqrt(1. + vec2(-pan, pan));
  for (float left = 1.; now >= 0 && left > .05; left *= echo) {
    for (int at = min(now / pace, last), end = at + 1;
         at >= 0 && float(now - end * pace - end * extra / 16384) / 44100. < release; at--) {
      int entry = order[at / 3 + first];
      int note = notes[entry / 100 * 3 + at % 3];
      int age = now - at * pace - at * extra / 16384;
      if (note > 1 && age >= 0) {
        float time = float(age) / 44100.;
        float hertz = 43.654 * exp2(float(note + entry % 100) / 12.);
        float angle = 6.2832 * fract(float(age * int(min(hertz, 22000.) * 97391.55)) / 4294967296. + hertz * slide * (1. - exp(-time * 50.)));
        float room = max((ceiling / hertz - 1.) / 3.5 - 1., 0.);
        angle += min(depth, room * room / (room + 9.)) / (1. + time * mellow) * sin(6.2832 * fract(float(age * int(min(3.5 * hertz, 22000.) * 97391.55)) / 4294967296. + 3.5 * hertz * slide * (1. - exp(-time * 50.))));
        float dull = min(hertz / rolloff * (1. + time * mellow), 5.);
        float level = wave == 0 ? sin(angle)
          : wave == 1 ? atan(sin(angle) / sinh(dull)) * cosh(dull)
          : atan(sin(angle) / length(vec2(sinh(dull), cos(angle)))) * cosh(dull);
        level = mix(level, mix(hiss(age / grain), hiss(age / grain + 1), float(age % grain) / float(grain)), noisy);
        sum += gain * level * min(time / attack, 1.) * mix(sustain, 1., exp(-time * decay))
          * min(1. - float(now - end * pace - end * extra / 16384) / 44100. / release, 1.);
      }
      if (note != 1) end = at;
    }
    gain = gain.yx * echo;
    now -= 19895;
  }
  return sum;
}

vec2 mainSound(int now, float time) {
  return
    track(now, 0, 0, 179052, 10348, .6, 0., 0., 22050., 0., 920., 0, 19, 1., .3, 0., 0., .14, -.3, 0.) + // wind
    track(now, 1, 11, 19894, 12072, .1, .043, 0., 6945., 0., 920., 0, 1, .2, .003, 10., 0., .233, 0., 0.) + // drum
    track(now, 5, 29, 9947, 6036, .1, 0., 9., 22050., 3.3, 920., 0, 19, 0., .003, 2.5, .2, .14, 0., .4) + // bell
    track(now, 15, 12, 19894, 12072, .1, 0., 9., 22050., 3.3, 920., 0, 19, 0., .003, 2.5, .2, .14, 0., .4) + // bell
    track(now, 20, 17, 9947, 6036, .1, 0., 0., 22050., 1., 920., 1, 19, 0., .003, 0., 0., .14, 0., 0.) + // reed
    track(now, 26, 6, 19894, 12072, .1, 0., 0., 22050., 1., 920., 1, 19, 0., .003, 0., 0., .14, 0., 0.) + // reed
    track(now, 29, 11, 9947, 6036, .1, 0., 0., 22050., 0., 1900., 2, 19, 0., .003, 0., 0., .14, 0., 0.) + // horn
    track(now, 33, 3, 19894, 12072, .1, 0., 0., 22050., 0., 1900., 2, 19, 0., .003, 0., 0., .14, 0., 0.); // horn
}
