// A Menger sponge in a hall of mirrors, as a lesson in sphere tracing.
// The four tricks are those of Milk, an intro by The Compo Xaviours (The Gathering, 2011).

const float SHOT_SECONDS = 4.0;
const vec3 SUN = vec3(0.48, 0.8, 0.36);

float roundness, spread;
mat3 tumble;

mat3 rotation(float yaw, float pitch) {
    float c = cos(yaw), s = sin(yaw), k = cos(pitch), n = sin(pitch);
    return mat3(c, 0, -s, 0, 1, 0, s, 0, c) * mat3(1, 0, 0, 0, k, -n, 0, n, k);
}

// The distance from p to the nearest surface, or less; negative inside.
float scene(vec3 p) {
    // Trick 1, three mirrors. abs() reflects one eighth of space into the other seven. Slide the one
    // cube away from the mirrors and there are eight; turn it and it becomes a kaleidoscope.
    p = tumble * (abs(p) - spread);
    vec3 q = abs(p);
    float d = max(q.x, max(q.y, q.z)) - 1.0;

    // Trick 2, repeated cut-outs. mod() puts a hole in every cell of a grid for the price of one, and
    // max(d, -hole) carves them away. Each round uses a grid three times finer.
    for (float cell = 2.0; cell > 0.1; cell /= 3.0) {
        q = abs(mod(p + 1.0, cell) - 0.5 * cell);
        vec3 beams = max(q, q.yzx);
        float square = min(beams.x, min(beams.y, beams.z)) - cell / 6.0;

        // Trick 3, cubes into spheres. A blend of two distances is a shape between the two.
        float ball = length(q) - 0.53 * cell;
        d = max(d, -mix(square, ball, roundness));
    }
    return d;
}

vec3 normalAt(vec3 p) {
    vec2 e = vec2(0.002, 0.0);
    return normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p) + 1e-9);
}

// How open the space is along a direction: 1 if every probe is as far from the scene as from p.
float openness(vec3 p, vec3 direction, float reach) {
    float sum = 0.0;
    for (float i = 1.0; i <= 4.0; i++) {
        float away = reach * i * i / 16.0;
        sum += clamp(scene(p + direction * away) / away, 0.0, 1.0);
    }
    return sum / 4.0;
}

void mainImage(out vec4 colour, in vec2 pixel) {
    // Trick 4, cuts in time. There is one restless camera and no list of shots. The clock jumps
    // ahead every few seconds, and each jump looks like a cut to another angle.
    float time = iTime + 5.0 * floor(iTime / SHOT_SECONDS);
    roundness = smoothstep(0.3, 0.9, 0.5 - 0.5 * cos(time * 0.06));
    spread = 1.25 * smoothstep(0.25, 0.8, 0.5 - 0.5 * cos(time * 0.085));
    float turn = max(time - 9.0, 0.0);
    tumble = rotation(turn * 0.11, turn * 0.07);

    mat3 camera = rotation(0.5 + time * 0.17, 0.15 + 0.4 * cos(time * 0.23));
    vec3 eye = camera * vec3(0.0, 0.0, 3.8 + 2.5 * spread + 0.5 * sin(time * 0.31));
    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y;
    vec3 ray = camera * normalize(vec3(uv, -2.1));

    // Sphere tracing: nothing is nearer than scene(p), so it is always safe to step that far.
    float travelled = 0.0, gap = 1.0;
    for (int i = 0; i < 70 && gap > 0.001 && travelled < 13.0; i++) {
        gap = scene(eye + ray * travelled);
        travelled += gap;
    }

    vec3 backdrop = mix(vec3(0.05, 0.16, 0.22), vec3(0.004, 0.012, 0.035), smoothstep(0.0, 2.0, length(uv)));
    vec3 light = backdrop;
    if (gap < 0.05) {
        vec3 p = eye + ray * travelled, normal = normalAt(p);
        float open = openness(p, normal, 0.4);
        float sunlit = max(dot(normal, SUN), 0.0) * smoothstep(0.05, 0.5, openness(p, SUN, 1.2));
        light = open * open * mix(vec3(0.2, 0.17, 0.17), vec3(0.3, 0.42, 0.52), 0.5 + 0.5 * normal.y);
        light += sunlit * vec3(0.85, 0.7, 0.52);
        // Embers glow in the depths of each cube.
        float depth = 1.0 - smoothstep(0.6, 1.35, length(abs(p) - spread));
        light = mix(light, vec3(1.0, 0.2, 0.02) * (0.35 + open), depth * depth);
    }
    colour = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}
