// The pictures that stand in for a site's own. KIND names one of the functions below, and TINT is its
// main colour. Each takes a place from 0 to 1. Those that show a surface tile the plane.

uniform bool showsAlpha = false;

const float TURN = 6.2831853;
const vec3 tint = vec3(TINT >> 16, TINT >> 8 & 255, TINT & 255) / 255.;

vec4 random(vec2 cell) {
    uint state = uint(int(cell.x)) * 0x9e3779b9u + uint(int(cell.y)) * 0x85ebca6bu + uint(TINT);
    state = (state ^ state >> 16) * 0x7feb352du;
    state = (state ^ state >> 15) * 0x846ca68bu;
    return vec4(uvec4(state ^ state >> 16) >> uvec4(0, 8, 16, 24) & 255u) / 255.;
}

// Smooth noise that repeats after `cells`.
vec4 lumps(vec2 at, vec2 cells) {
    vec2 cell = floor(at * cells), share = smoothstep(0., 1., at * cells - cell);
    vec2 first = mod(cell, cells), next = mod(cell + 1., cells);
    return mix(mix(random(first), random(vec2(next.x, first.y)), share.x),
               mix(random(vec2(first.x, next.y)), random(next), share.x), share.y);
}

// Lumps of every size, from about -0.5 to 0.5.
vec4 grain(vec2 at, vec2 cells) {
    vec4 sum = vec4(0);
    for (float octave = 0.; octave < 7.; octave++)
        sum += (lumps(at + .37 * octave, cells * exp2(octave)) - .5) * pow(.72, octave);
    return sum * .6;
}

vec4 stone(vec2 at) {
    vec4 rough = grain(at, vec2(4));
    return vec4(tint * (1. + 1.7 * rough.x) + rough.y * vec3(.16, .06, -.06), 1);
}

vec4 cobbles(vec2 at) {
    const float ROWS = 10.;
    float nearest = 9., second = 9., shade = 0.;
    for (int index = 0; index < 9; index++) {
        vec2 cell = floor(at * ROWS) + vec2(index % 3 - 1, index / 3 - 1);
        vec4 own = random(mod(cell, ROWS));
        float away = distance(at * ROWS, cell + .15 + .7 * own.xy);
        second = min(second, max(nearest, away));
        if (away < nearest) { nearest = away; shade = own.z; }
    }
    float height = sqrt(min(2.5 * (second - nearest), 1.));
    return vec4(stone(at).rgb * (.3 + .8 * height) * (.85 + .4 * shade), 1);
}

vec4 wood(vec2 at) {
    float rings = sin(TURN * (14. * at.y + 1.6 * lumps(at, vec2(2, 5)).x));
    return vec4(vec3(.52, .33, .17) * (1. + .14 * rings + grain(at, vec2(2, 24)).x), 1);
}

vec4 stars(vec2 at) {
    vec4 star = random(floor(at * 48.));
    float away = distance(fract(at * 48.), .25 + .5 * star.xy);
    vec3 light = pow(star.z, 6.) * exp(-50. * away * away) * vec3(1.5, 1.4, 1. + star.w);
    return vec4(light + vec3(.07, .07, .13) * (1. + 2. * grain(at, vec2(3)).x), 1);
}

// A lit ball over `ground`, which bounces to and fro as iTime goes from 0 to 1.
vec3 ball(vec2 at, vec3 ground) {
    vec2 centre = vec2(.5 + .2 * sin(TURN * iTime), .3 + .2 * abs(cos(TURN * iTime)));
    vec2 across = (at - centre) * iResolution.xy / iResolution.y / .2;
    vec3 normal = vec3(across, sqrt(max(1. - dot(across, across), 0.)));
    vec3 paint = mix(vec3(.85, .15, .1), vec3(.95, .85, .7), smoothstep(-.1, .1, sin(7. * normal.y)));
    vec3 lit = paint * (.3 + .7 * max(dot(normal, vec3(-.4, .6, .7)), 0.));
    return mix(lit, ground, smoothstep(.98, 1., length(across)));
}

vec4 street(vec2 at) {
    vec4 house = random(vec2(floor(at.x * 7.), 0)), rough = grain(at, vec2(3, 6));
    vec3 colour = mix(mix(vec3(.75, .82, .9), vec3(.3, .5, .85), at.y), vec3(1), smoothstep(0., .3, rough.y));
    if (at.y < .5 + .3 * house.x) {
        bool isWindow = all(lessThan(abs(fract(at * vec2(21, 12)) - .5), vec2(.22, .3)));
        colour = isWindow ? vec3(.12, .15, .2) : (vec3(.4, .3, .22) + .35 * house.yzw * house.y) * (1. + .5 * rough.x);
    }
    if (at.y < .25) colour = vec3(.3 + .2 * rough.z);
    return vec4(ball(at, colour), 1);
}

vec4 greenScreen(vec2 at) {
    return vec4(ball(at, vec3(13, 163, 37) / 255.), 1);
}

vec4 sprites(vec2 at) {
    vec2 texel = at * vec2(256, 32);
    float frame = floor(texel.x / 40.);
    vec2 from = vec2(texel.x - 40. * frame - 20., texel.y - 16. - 2. * sin(TURN * frame / 6.));
    bool isEye = length(vec2(abs(from.x - 5.) - 3., from.y - 2.)) < 1.5;
    float reach = length(from / vec2(15, 10));
    vec3 colour = isEye || reach > .88 ? vec3(0) : vec3(1, .6, .9);
    return reach < 1. && frame < 6. ? vec4(colour, 1) : vec4(0);
}

vec4 clouds(vec2 at) {
    float sum = .5;
    for (float octave = 0.; octave < 6.; octave++)
        sum += .36 * (lumps(at + .37 * octave, vec2(4) * exp2(octave)).x - .5) * pow(.55, octave);
    return vec4(vec3(sum), 1);
}

vec4 normals(vec2 at) {
    const vec2 NEAR = vec2(.003, 0);
    vec2 slope = vec2(lumps(at + NEAR, vec2(12)).x, lumps(at + NEAR.yx, vec2(12)).x) - lumps(at, vec2(12)).x;
    return vec4(.5 + .5 * normalize(vec3(-slope, .04)), 1);
}

vec4 checker(vec2 at) {
    return vec4(vec3(mod(floor(at.x * 8.) + floor(at.y * 8.), 2.)), 1);
}

vec4 bayer(vec2 at) {
    ivec2 texel = ivec2(vec2(at.x, 1. - at.y) * 8.);
    int rank = 0;
    for (int bit = 0; bit < 3; bit++)
        rank = rank << 2 | ((texel.x ^ texel.y) >> bit & 1) << 1 | texel.y >> bit & 1;
    return vec4(vec3(rank) / 64., 1);
}

// A texel's rank among its neighbours in white noise is spread evenly, and has few low frequencies.
vec4 blueNoise(vec2 at) {
    vec2 texel = floor(at * iResolution.xy);
    vec4 own = random(texel), rank = random(texel + iResolution.xy);
    for (int index = 0; index < 9; index++)
        if (index != 4) rank += step(random(mod(texel + vec2(index % 3 - 1, index / 3 - 1), iResolution.xy)), own);
    return rank / 9.;
}

// A panorama, with x round the horizon. A small one is for a blurred cube map.
vec4 sky(vec2 at) {
    float up = 2. * at.y - 1., blur = iResolution.y < 256. ? .2 : .004;
    vec4 rough = (blur > .1 ? (lumps(at, vec2(8, 6)) - .5) * .4 : grain(at, vec2(8, 8))) * (1. - pow(abs(up), 4.));
    vec3 air = mix(vec3(.8, .86, .92), vec3(.25, .45, .82), sqrt(abs(up)));
    air = mix(air, vec3(.97), smoothstep(0., .3, rough.x));
    air += exp(-distance(at * vec2(2, 1), vec2(.7, .72)) / (.02 + .3 * blur)) * vec3(1, .9, .6);
    float hills = .08 + .3 * (lumps(vec2(at.x, 0), vec2(12)).x - .5) + .15 * rough.z;
    return vec4(mix(tint * (1. + 1.8 * rough.y), air, smoothstep(-blur, blur, up - hills)), 1);
}

void mainImage(out vec4 colour, vec2 pixel) {
    colour = KIND(pixel / iResolution.xy);
    if (showsAlpha) colour = colour.aaaa;
}
