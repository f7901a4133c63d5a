// A flight over mountains at dawn: a height field of fractal noise, with shadows and fog in the valleys.

const vec3 SUN = vec3(-0.8, 0.25, 0.545);
const float PEAK = 3.4, FAR = 32.0;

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

// Each octave is twice as fine and turned, to hide the lattice. Folding the noise makes ridges, and
// scaling by the height so far keeps the valleys smooth.
float height(vec2 p, int octaves) {
    float sum = 0.0, amplitude = 1.9;
    p *= 0.23;
    for (int i = 0; i < octaves; i++) {
        float ridge = 1.0 - abs(2.0 * noise(p) - 1.0);
        sum += amplitude * ridge * ridge;
        amplitude *= 0.3 + 0.17 * min(sum, 1.0);
        p = mat2(1.7, 1.1, -1.1, 1.7) * p + 3.7;
    }
    return sum;
}

float march(vec3 eye, vec3 ray) {
    float t = 0.5;
    for (int i = 0; i < 64 && t < FAR; i++) {
        vec3 p = eye + ray * t;
        if (p.y > PEAK && ray.y > 0.0) return FAR;
        float gap = p.y - height(p.xz, 4);
        if (gap < 0.002 * t) break;
        t += gap * (0.55 + 0.03 * t);
    }
    return min(t, FAR);
}

float shadow(vec3 p) {
    float light = 1.0;
    for (float t = 0.3; t < 7.0; t *= 1.7) {
        vec3 q = p + SUN * t;
        light = min(light, 0.5 + 4.0 * (q.y - height(q.xz, 3)) / t);
    }
    return smoothstep(0.0, 1.0, light);
}

vec3 sky(vec3 ray) {
    float towardSun = max(dot(ray, SUN), 0.0);
    vec3 horizon = mix(vec3(0.55, 0.5, 0.62), vec3(1.3, 0.72, 0.38), towardSun * towardSun);
    return mix(vec3(0.07, 0.18, 0.45), horizon, exp(-5.0 * max(ray.y, 0.0)));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y;
    vec3 eye = vec3(2.0 * sin(iTime * 0.1), PEAK + 0.1, iTime * 0.6);
    vec3 ray = normalize(vec3(uv.x, uv.y - 0.4 + 0.04 * uv.x * sin(iTime * 0.2), 1.8));
    vec3 light = sky(ray);

    float t = march(eye, ray);
    if (t < FAR) {
        vec3 p = eye + ray * t;
        vec2 e = vec2(0.004 * t, 0.0);
        float here = height(p.xz, 7);
        vec3 normal = normalize(vec3(here - height(p.xz + e, 7), e.x, here - height(p.xz + e.yx, 7)));

        vec3 ground = mix(vec3(0.02, 0.05, 0.025), vec3(0.13, 0.1, 0.09), smoothstep(0.7, 1.5, here));
        ground = mix(ground, vec3(0.85), smoothstep(2.75, 3.0, here + 1.7 * normal.y - 0.2));
        ground *= max(dot(normal, SUN), 0.0) * shadow(p) * vec3(3.2, 1.8, 0.95)
            + (0.5 + 0.5 * normal.y) * vec3(0.15, 0.23, 0.42);

        float mist = 1.0 - exp(-t * (0.012 + 0.35 * exp(-2.2 * max(p.y, 0.0))));
        light = mix(ground, light * 0.85, mist);
        light = mix(light, sky(ray), smoothstep(0.4 * FAR, FAR, t));
    }
    colour = vec4(pow(1.0 - exp(-1.4 * light), vec3(0.55)), 1.0);
}
