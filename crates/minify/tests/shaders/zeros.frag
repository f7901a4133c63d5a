// Variables that are read before they are written.
struct Sum { float value; ivec2 counts; };
float tally, history[12];
float phase = iTime * .1;
void sometimes(float x, out float result) { if (x > 9.) result = .5; }
void note(float x) { tally += x; }
void mainImage(out vec4 colour, vec2 at) {
    float maybe, given, late;
    vec3 partly;
    Sum sum;
    partly.xz = at / 50.;
    if (at.y > 6.) maybe = .25;
    sometimes(at.x, given);
    for (float x = 5.; x < at.x; x += 4.) { late = .1; history[int(x) / 2] = x; }
    for (int k = 0; k < 3; k++) { note(.05); sum.counts.y += k; colour.r += .1; }
    colour.rgb += partly + vec3(maybe + late, given + tally, history[4] / 50. + float(sum.counts.y) / 20.) * phase;
}
