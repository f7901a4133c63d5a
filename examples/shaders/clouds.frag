// A sea of clouds at sunset: rays gather light as they step through a volume of noise.

const vec3 SUN = vec3(0.55, 0.14, 0.823);
const float TOP = 1.1, FAR = 26.0;

// Four numbers from 0 to 1 at once. Integer arithmetic gives the same ones on every machine.
vec4 hash(uvec4 h) {
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return vec4(h >> 8) / 16777216.0;
}

float noise(vec3 p) {
    const uvec3 STRIDE = uvec3(0x9E3779B1u, 0x7FEB352Du, 0x846CA68Bu);
    uvec3 cell = uvec3(ivec3(floor(p))) * STRIDE;
    uvec4 corners = cell.x + cell.y + cell.z + uvec4(0u, STRIDE.x, STRIDE.y, STRIDE.x + STRIDE.y);
    vec3 f = smoothstep(0.0, 1.0, fract(p));
    vec4 face = mix(hash(corners), hash(corners + STRIDE.z), f.z);
    vec2 edge = mix(face.xy, face.zw, f.y);
    return mix(edge.x, edge.y, f.x);
}

// Positive inside a cloud. Less noise is needed lower down, which gives the layer a floor.
float density(vec3 p, int octaves) {
    float sum = -0.75 * p.y, amplitude = 0.95;
    p *= 0.6;
    for (int i = 0; i < octaves; i++) {
        sum += amplitude * (noise(p) - 0.4);
        p = p.zxy * 2.6 + 0.08 * iTime;
        amplitude *= 0.42;
    }
    return sum;
}

vec3 sky(vec3 ray) {
    float towardSun = max(dot(ray, SUN), 0.0);
    vec3 horizon = mix(vec3(0.7, 0.42, 0.48), vec3(1.4, 0.7, 0.3), pow(towardSun, 5.0));
    vec3 light = mix(vec3(0.06, 0.13, 0.38), horizon, exp(-5.0 * max(ray.y, 0.0)));
    return light + vec3(1.0, 0.6, 0.3) * (0.5 * pow(towardSun, 90.0) + 6.0 * pow(towardSun, 2500.0));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y;
    vec3 eye = vec3(0.0, 1.5, 0.5 * iTime);
    vec3 ray = normalize(vec3(uv.x, uv.y - 0.35, 1.7));
    vec3 backdrop = sky(ray);
    vec3 sunlight = vec3(1.5, 0.8, 0.42) * (1.0 + pow(max(dot(ray, SUN), 0.0), 8.0));

    vec3 gathered = vec3(0.0);
    float clear = 1.0; // the share of light from further on that still reaches the eye
    float t = (TOP - eye.y) / min(ray.y, -0.001);
    for (int i = 0; i < 48 && t < FAR && clear > 0.01; i++) {
        vec3 p = eye + ray * t;
        float here = density(p, 4);
        // Long steps cross clear air, and short ones resolve the edge of a cloud.
        float stride = (0.05 + 0.014 * t) * (1.0 + 7.0 * max(-here, 0.0));
        if (here > 0.0) {
            // One more sample, toward the sun, stands in for a whole shadow ray.
            float sunlit = exp(-7.0 * max(density(p + 0.45 * SUN, 2) + 0.12, 0.0));
            vec3 shade = mix(vec3(0.05, 0.06, 0.16), vec3(0.3, 0.28, 0.45), smoothstep(-0.6, 0.8, p.y));
            vec3 light = mix(shade + sunlit * sunlight, backdrop, smoothstep(1.0, FAR, t));
            float absorbed = 1.0 - exp(-45.0 * here * stride);
            gathered += clear * absorbed * light;
            clear *= 1.0 - absorbed;
        }
        t += stride;
    }
    colour = vec4(pow(1.0 - exp(-1.3 * (gathered + clear * backdrop)), vec3(0.6)), 1.0);
}
