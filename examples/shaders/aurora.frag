// Northern lights over a lake: curtains summed from thin layers of sky, with stars and a line of hills.

const int LAYERS = 40;

// A number from 0 to 1 for each lattice point. Integer arithmetic gives the same one on every machine.
float hash(ivec2 point) {
    uint h = uint(point.x) * 0x9E3779B1u + uint(point.y) * 0x7FEB352Du;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return float((h ^ h >> 13) >> 8) / 16777216.0;
}

float noise(vec2 p) {
    ivec2 cell = ivec2(floor(p));
    vec2 f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(hash(cell), hash(cell + ivec2(1, 0)), f.x),
               mix(hash(cell + ivec2(0, 1)), hash(cell + 1), f.x), f.y);
}

// A curtain is one glowing curve on the map, drawn again at every height.
vec3 curtains(vec3 ray) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < LAYERS; i++) {
        float up = float(i) / float(LAYERS);
        up *= 0.3 + 0.7 * up;
        vec2 p = ray.xz * (1.0 + 1.3 * up) / (ray.y + 0.1);
        float fold = p.y + 0.7 * p.x + 0.9 * sin(0.9 * p.x + 0.2 * iTime) + 0.3 * sin(2.3 * p.x + p.y - 0.35 * iTime);
        float across = min(abs(fold - 2.9), abs(fold - 5.6));
        float rays = 0.25 + noise(vec2(7.0 * p.x + 0.5 * iTime, p.y));
        // Oxygen glows green low down and red higher up.
        vec3 glow = mix(vec3(0.05, 1.0, 0.35), vec3(0.75, 0.1, 0.9), smoothstep(0.1, 0.7, up));
        float fade = smoothstep(0.0, 0.04, up) * (1.0 - up) * (1.0 - up);
        sum += glow * fade * (rays * rays * exp(-28.0 * across * across) + 0.04 / (1.0 + across * across));
    }
    return sum * 4.5 / float(LAYERS);
}

// One star in each square of a grid. A high power makes most of them faint.
float stars(vec2 p) {
    ivec2 cell = ivec2(floor(p));
    vec2 toStar = fract(p) - 0.2 - 0.6 * vec2(hash(cell), hash(cell + 300));
    float size = hash(cell + 600), twinkle = 0.75 + 0.25 * sin(3.0 * iTime + 200.0 * size);
    return 1.5 * twinkle * pow(size, 16.0) * exp(-130.0 * dot(toStar, toStar));
}

float skyline(float x) {
    float sum = 0.0;
    for (float scale = 1.0; scale < 50.0; scale *= 2.2) sum += noise(vec2(1.5 * x * scale, scale)) / scale;
    return 0.11 * sum * (0.45 + 0.6 * abs(x));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y + vec2(0.0, 0.5);

    // Below the shore, the lake shows the same scene upside down and rippled.
    bool inLake = uv.y < 0.0;
    if (inLake) {
        vec2 lake = vec2(uv.x, 4.0) / (0.25 - uv.y);
        uv.y = -uv.y * (1.3 + 0.2 * (noise(lake * vec2(2.0, 5.0) + 0.6 * iTime) - 0.5));
    }

    vec3 light = mix(vec3(0.012, 0.04, 0.07), vec3(0.001, 0.003, 0.016), smoothstep(0.0, 1.0, uv.y));
    light += curtains(normalize(vec3(uv, 1.5))) + (inLake ? 0.0 : stars(28.0 * uv));
    float blur = 2.0 / iResolution.y;
    light = mix(vec3(0.006, 0.017, 0.028), light, smoothstep(-blur, blur, uv.y - 1.4 * skyline(0.8 * uv.x + 0.1)));
    light = mix(vec3(0.001, 0.003, 0.006), light, smoothstep(-blur, blur, uv.y - 0.6 * skyline(-1.3 * uv.x)));
    if (inLake) light *= vec3(0.4, 0.5, 0.6);
    colour = vec4(pow(1.0 - exp(-1.5 * light), vec3(0.5)), 1.0);
}
