// Phrases of 1 steps. 0 is a rest, and the others are semitones.
const int notes[] = int[](
  1);

// Each track's phrases in turn: a phrase's number times 100, plus its transposition.
const int order[] = int[](
  0, 4, 7, 12);

// One track's sound at the sample `now`. It walks back over the notes that still sound.
vec2 track(int now) {
  vec2 sum = vec2(0), gain = .2 * vec2(1);
  for (int at = min(now / 22050, 3), end = at + 1;
       at >= 0 && float(now - end * 22050) / 44100. < .1; at--) {
    int entry = order[at / 1 + 0];
    int note = notes[entry / 100 * 1 + at % 1];
    int age = now - at * 22050;
    if (note > 0) {
      float time = float(age) / 44100.;
      float hertz = 246.94 * exp2(float(note + entry % 100) / 12.);
      float angle = 6.2832 * fract(hertz * time);
      float level = sin(angle);
      sum += gain * level * min(time / .003, 1.)
        * min(1. - float(now - end * 22050) / 44100. / .1, 1.);
    }
    end = at;
  }
  return sum;
}

vec2 mainSound(int now, float time) {
  return
    track(now); // flute
}
