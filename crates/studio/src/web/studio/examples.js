// What the editors hold at first.

export const FIRST_SHADER = `// A maze of arcs that turns and drifts. Change anything.

float coin(vec2 tile) {
    return step(.5, fract(dot(tile, tile.yx + 7.3) * .618));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 p = (2. * pixel - iResolution.xy) / iResolution.y;
    float away = length(p), turn = .1 * iTime;
    p *= 3. * mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    p.x += .4 * iTime;

    vec2 q = fract(p) - .5;
    q.x *= 2. * coin(floor(p)) - 1.;
    float gap = abs(length(q - .5 * sign(q.x + q.y)) - .5);

    vec3 ink = .6 + .4 * cos(iTime - 2. * away + vec3(0, 1, 2));
    colour = vec4(ink * (smoothstep(.1, .08, gap) + .2 * exp(-6. * gap)), 1);
}
`;

export const FIRST_TUNE = `# Press Sound to hear it. Empty this box for a silent intro.
tempo = 112

[instruments]
kick = { note = "A1", decay = 0.1, slide = 24, volume = 0.3 }
hat = { wave = "noise", decay = 0.03, pan = 0.4, volume = 0.07 }
harp = { wave = "saw", brightness = 0.6, decay = 0.3, volume = 0.12, echo = 0.4 }

[patterns]
beat = "x x x x"
off = ". x . x . x . x"
minor = "A3 E4 A4 B4 C5 A4 E4 A4"
major = "A3 E4 A4 B4 C#5 A4 E4 A4"

[order]
kick = "beat*8"
hat = ".*2 off*6"
harp = "minor major-4 major+3 major-2 minor major-4 major-2 major-5"
`;
