// Two bars of drums, a bass and a chord at 120 beats a minute, round and round. They fill the whole spectrum, so
// that a shader which is given no music still moves.

const float TAU = 6.2831853;

vec2 mainSound(int index, float time) {
    int at = index % 176400, eighth = at / 11025;
    float sinceBeat = float(at % 22050) / 44100., sinceEighth = float(at % 11025) / 44100.;
    uint bits = uint(at) * 2654435769u;
    bits = (bits ^ bits >> 15) * 739982445u;
    float hiss = float((bits ^ bits >> 13) * 739982445u >> 16) / 32768. - 1.;

    float kick = sin(TAU * (48. * sinceBeat - 3. * exp(-30. * sinceBeat))) * exp(-9. * sinceBeat);
    float snare = hiss * exp(-16. * sinceBeat) * float(eighth / 2 % 2);
    float hat = hiss * exp(-50. * sinceEighth);
    float root = eighth < 8 ? 55. : 43.65;
    float bass = (2. * fract(root * sinceEighth * float(1 + eighth % 2)) - 1.) * exp(-5. * sinceEighth);
    vec3 chord = 2. * fract(root * vec3(4, eighth < 8 ? 4.757 : 5.04, 5.993) * float(at) / 44100.) - 1.;
    return vec2(.4 * kick + .18 * snare + .08 * hat + .16 * bass + .04 * dot(chord, vec3(1)));
}
