// An ocean under a low sun: a sum of sharp-crested waves, shaded by reflection and by light through the crests.

const vec3 SUN = vec3(-0.25, 0.1, 0.963);
const float CREST = 0.75;

// The height of the water in x, and its slope in yz. Waves shorter than `blur` fade out, or they would sparkle.
vec3 water(vec2 p, int waves, float blur) {
    vec3 sum = vec3(0.0);
    vec2 heading = vec2(0.6, -0.8);
    float frequency = 0.55, amplitude = 0.36;
    for (int i = 0; i < waves; i++) {
        // In deep water, long waves travel faster than short ones.
        float phase = frequency * dot(heading, p) - 1.6 * sqrt(frequency) * iTime + float(i * i);
        float shape = amplitude * exp(sin(phase) - 1.0) / (1.0 + blur * blur * frequency * frequency);
        sum += vec3(shape - 0.46 * amplitude, shape * cos(phase) * frequency * heading);
        // Turning by the golden angle never repeats a heading.
        heading = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * heading;
        frequency *= 1.24;
        amplitude *= 0.76;
    }
    return sum;
}

vec3 sky(vec3 ray) {
    float up = abs(ray.y), towardSun = max(dot(ray, SUN), 0.0);
    vec3 horizon = mix(vec3(0.6, 0.42, 0.45), vec3(1.5, 0.62, 0.22), pow(towardSun, 7.0));
    vec3 light = mix(vec3(0.05, 0.17, 0.38), horizon, exp(-5.5 * up));
    return light + vec3(1.0, 0.62, 0.3) * (0.7 * pow(towardSun, 120.0) + 14.0 * pow(towardSun, 3000.0));
}

// Streaks of high cloud, lit from below.
vec3 cirrus(vec3 ray) {
    vec2 p = ray.xz / (ray.y + 0.12) + vec2(0.02 * iTime, 0.0);
    float streaks = 0.0;
    for (float scale = 1.0; scale < 12.0; scale *= 2.1) {
        p += 0.5 * sin(p.yx * scale + scale) / scale;
        streaks += sin(scale * (2.0 * p.y + 0.5 * p.x)) / scale;
    }
    return vec3(0.5, 0.2, 0.1) * smoothstep(0.0, 1.8, streaks) * smoothstep(0.0, 0.15, ray.y);
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y;
    vec3 eye = vec3(0.0, 2.0 + 0.15 * sin(0.6 * iTime), 0.6 * iTime);
    vec3 ray = normalize(vec3(uv.x, uv.y - 0.33 + 0.02 * uv.x * sin(0.4 * iTime), 1.9));
    vec3 light = sky(ray);

    if (ray.y < -0.001) {
        // Start where the ray drops to the highest crest, and close in on the large waves alone.
        float t = (CREST - eye.y) / ray.y;
        for (int i = 0; i < 14; i++) {
            vec3 p = eye + ray * t;
            t += (p.y - water(p.xz, 6, 0.0).x) / (0.22 - ray.y);
        }
        vec3 surface = water((eye + ray * t).xz, 24, t * (0.6 + 0.08 * t) / iResolution.y);
        vec3 normal = normalize(vec3(-surface.y, 1.0, -surface.z));

        float fresnel = 0.02 + 0.98 * pow(clamp(1.0 + dot(ray, normal), 0.0, 1.0), 5.0);
        vec3 depths = vec3(0.002, 0.02, 0.04) + vec3(0.005, 0.09, 0.075) * smoothstep(-0.3, 0.7, surface.x);
        light = mix(light, mix(depths, sky(reflect(ray, normal)), fresnel), exp(-0.004 * t));
    } else {
        light += cirrus(ray);
    }
    colour = vec4(pow(1.0 - exp(-1.4 * light), vec3(0.55)), 1.0);
}
