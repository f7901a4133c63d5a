// Woven ribbons from Truchet tiles: two arcs or a crossing in each square, anti-aliased with fwidth.

const float HALF_WIDTH = 0.17;
const vec3 NAVY = vec3(0.06, 0.13, 0.22), CREAM = vec3(0.98, 0.92, 0.8);
const vec3 CORAL = vec3(0.93, 0.36, 0.26), TEAL = vec3(0.1, 0.62, 0.62), OCHRE = vec3(0.98, 0.72, 0.25);

// A number from 0 to 1 for each lattice point. Integer arithmetic gives the same one on every machine.
float hash(ivec2 point) {
    uint h = uint(point.x) * 0x9E3779B1u + uint(point.y) * 0x7FEB352Du;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return float((h ^ h >> 13) >> 8) / 16777216.0;
}

// How much of a pixel lies where d is negative.
float coverage(float d, float pixelSize) {
    return 1.0 - smoothstep(-0.6 * pixelSize, 0.6 * pixelSize, d);
}

// Lays a ribbon and its shadow over a picture, given the distance from the ribbon's middle.
// `lift` is 0 at the edge of a tile, where ribbons must match their neighbours.
void drawRibbon(inout vec3 picture, float across, float lift, vec3 dye, float pixelSize) {
    picture *= mix(0.45, 1.0, smoothstep(HALF_WIDTH - 0.03, HALF_WIDTH + 0.11, across));
    vec3 ribbon = mix(CREAM, NAVY, coverage(across - 0.135, pixelSize));
    ribbon = mix(ribbon, dye * (1.0 - 14.0 * across * across), coverage(across - 0.11, pixelSize));
    ribbon = mix(ribbon, CREAM, coverage(across - 0.014, pixelSize));
    picture = mix(picture, ribbon * (0.92 + 0.1 * lift), coverage(across - HALF_WIDTH, pixelSize));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y;
    float angle = 0.4 + 0.03 * iTime;
    // Dividing by depth tilts the plane away, so pixels cover more of it toward the top.
    vec2 p = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * uv * 3.2 / (1.0 - 0.18 * uv.y);
    p += vec2(0.25, 0.15) * iTime;
    // The derivative is taken before fract(), whose jumps would look like huge pixels.
    float pixelSize = length(fwidth(p));

    ivec2 tile = ivec2(floor(p));
    vec2 q = fract(p) - 0.5;
    if (hash(tile) < 0.5) q = vec2(-q.y, q.x);

    vec3 dye = mix(TEAL, OCHRE, smoothstep(-0.5, 0.1, sin(0.5 * p.x + sin(0.6 * p.y))));
    dye = mix(dye, CORAL, smoothstep(0.2, 0.8, sin(0.5 * p.x + sin(0.6 * p.y))));
    vec3 picture = mix(NAVY, 0.6 * dye, coverage(length(abs(q) - 0.5) - 0.06, pixelSize));
    vec2 lift = 1.0 - 4.0 * q * q;

    switch (int(4.0 * hash(tile + 99))) {
    case 0:
        drawRibbon(picture, abs(q.x), -2.0 * lift.y, dye, pixelSize);
        drawRibbon(picture, abs(q.y), lift.x, dye, pixelSize);
        break;
    default:
        drawRibbon(picture, abs(length(q - 0.5) - 0.5), 0.0, dye, pixelSize);
        drawRibbon(picture, abs(length(q + 0.5) - 0.5), 0.0, dye, pixelSize);
    }
    colour = vec4(picture * (1.0 - 0.07 * dot(uv, uv)), 1.0);
}
