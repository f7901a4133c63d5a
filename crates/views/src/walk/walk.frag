// A walk through a maze, made by Mazurka. It lasts $SECONDS seconds, then loops.

const float SECONDS = $SECONDS.0;
const ivec2 SIZE = ivec2($WIDTH, $HEIGHT);
const int STEPS = $STEPS;

// One bit a tile, row by row and lowest bit first, set for a wall.
const uint WALLS[] = uint[]($WALLS);

// Eight steps a word: the column and row to start from in a byte each, then two bits a step for north,
// east, south or west.
const uint PATH[] = uint[]($PATH);

const vec3 SUN = vec3(0.6, 0.64, -0.48);

bool isWall(ivec2 tile) {
    if (min(tile.x, tile.y) < 0 || tile.x >= SIZE.x || tile.y >= SIZE.y) return false;
    int bit = tile.y * SIZE.x + tile.x;
    return (WALLS[bit >> 5] >> (bit & 31) & 1u) > 0u;
}

vec2 pathTile(int index) {
    index = clamp(index, 0, STEPS);
    uint word = PATH[index >> 3];
    vec2 tile = vec2(word & 255u, word >> 8 & 255u);
    for (int i = 0; i < (index & 7); i++) {
        float side = float(word >> 16 + 2 * i & 3u);
        tile += vec2(1.0 - abs(side - 1.0), 1.0 - abs(side - 2.0)) * mod(vec2(side, side + 1.0), 2.0);
    }
    return tile;
}

// A weighted mean of the tiles within `reach` steps, which rounds off the corners.
vec2 spline(float along, float reach) {
    vec3 sum = vec3(0.0);
    for (int i = int(along) - 2; i < int(along) + 4; i++) {
        sum += vec3(pathTile(i), 1.0) * (1.0 - smoothstep(0.0, reach, abs(float(i) - along)));
    }
    return sum.xy / sum.z;
}

// Walls join the middles of neighbouring wall tiles. Only the four tiles around p can be nearer than 1.
float walls(vec3 p) {
    ivec2 tile = ivec2(floor(p.xz));
    vec2 f = fract(p.xz), g = 1.0 - f;
    bool a = isWall(tile), b = isWall(tile + ivec2(1, 0)), c = isWall(tile + ivec2(0, 1)), d = isWall(tile + 1);
    float gap = a && b && c && d ? 0.0 : 1.0;
    if (a) gap = min(gap, length(f * vec2(!b, 1)));
    if (b) gap = min(gap, length(vec2(g.x, d ? 0.0 : f.y)));
    if (c) gap = min(gap, length(vec2(f.x, a ? 0.0 : g.y)));
    if (d) gap = min(gap, length(g * vec2(!c, 1)));
    // A wider slab caps the wall.
    return min(length(max(vec2(gap - 0.16, p.y - 0.9), 0.0)),
               length(max(vec2(gap - 0.2, abs(p.y - 0.92) - 0.02), 0.0))) - 0.025;
}

// Staggered blocks, each its own shade, with joints that blur into the distance.
float masonry(vec2 p, float blur) {
    p.x += 0.5 * floor(p.y);
    uvec2 block = uvec2(p + 999.0);
    uint h = block.x * 7919u + block.y * 104729u;
    vec2 inset = 0.5 - abs(fract(p) - 0.5);
    float joint = smoothstep(-blur, 0.04 + blur, min(1.6 * inset.x, inset.y));
    return mix(0.4, 0.75 + float(h * h >> 12 & 255u) / 700.0, joint);
}

// The distance covered by something that reaches a speed of 1 after a second.
float ramp(float time) {
    float start = clamp(time, 0.0, 1.0);
    return start * (time - 0.5 * start);
}

void mainImage(out vec4 colour, in vec2 pixel) {
    // The camera comes down from above, walks to just short of the goal, and rises again.
    float time = mod(iTime, SECONDS), walking = SECONDS - 9.0;
    float along = max(float(STEPS) - 1.6, 0.0) * (ramp(time - 3.0) - ramp(time - 3.0 - walking)) / walking;
    float fromEnd = min(time, SECONDS - time);
    float lift = STEPS < 2 ? 0.6 : 1.0 - smoothstep(0.0, 4.0, fromEnd);
    vec2 here = spline(along, 1.7), heading = normalize(spline(along + 1.5, 3.0) - here + 1e-3);
    vec3 eye = vec3(here - 4.0 * lift * lift * heading, 0.72 + 4.5 * lift).xzy;
    vec3 forward = normalize(vec3(heading, -0.1 - 1.7 * lift + lift * lift).xzy);
    vec3 right = vec3(-heading.y, 0.0, heading.x);
    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y;
    vec3 ray = normalize(uv.x * right + uv.y * cross(right, forward) + 1.35 * forward);
    vec3 goal = vec3(pathTile(STEPS), 0.5 + 0.04 * sin(2.0 * time)).xzy;

    // Walls can only be met between the plane of their tops and the floor.
    float far = min(ray.y < 0.0 ? eye.y / -ray.y : (1.0 - eye.y) / (ray.y + 1e-6), 60.0);
    float t = max(eye.y - 1.0, 0.0) / max(-ray.y, 1e-6);
    for (int i = 0; i < 64 && t < far; i++) {
        float gap = walls(eye + ray * t);
        if (gap < 0.001 * t) break;
        t += gap;
    }
    bool onWall = t < far;
    t = onWall || ray.y < 0.0 ? min(t, far) : 60.0;

    vec3 light = mix(vec3(0.1, 0.3, 0.8), vec3(1.2, 0.95, 0.75), exp(-4.0 * max(ray.y, 0.0)));
    if (t < 60.0) {
        vec3 p = eye + ray * t, normal = vec3(0.0, 1.0, 0.0);
        vec2 e = vec2(0.004, 0.0);
        if (onWall) normal = normalize(vec3(walls(p + e.xyy), walls(p + e.yxy), walls(p + e.yyx)) - walls(p) + 1e-9);

        // A ray to the sun that passes close to a wall is in its penumbra.
        float sun = 1.0, s = 0.04;
        for (int i = 0; i < 24 && sun > 0.0 && p.y + SUN.y * s < 1.2; i++) {
            float gap = walls(p + 0.01 * normal + SUN * s);
            sun = min(sun, 6.0 * gap / s);
            s += clamp(gap, 0.03, 0.2);
        }
        sun = smoothstep(0.0, 1.0, sun) * max(dot(normal, SUN), 0.0);
        float open = onWall ? 0.45 + 0.55 * sqrt(max(p.y, 0.0)) : 0.35 + 0.65 * sqrt(max(walls(p), 0.0));

        vec3 paint = !onWall ? vec3(0.4, 0.38, 0.36) * masonry(p.xz * vec2(2.0, 3.0), 0.002 * t * t)
            : p.y > 0.87 ? vec3(0.75, 0.68, 0.56)
            : vec3(0.62, 0.3, 0.17) * masonry(vec2(4.0 * (p.x + p.z), 8.0 * p.y), 0.02 * t);
        if (p.xz != clamp(p.xz, vec2(-1.0), vec2(SIZE))) paint = vec3(0.07, 0.13, 0.03); // a lawn
        vec3 toGoal = goal - p;
        float glow = max(dot(normal, toGoal), 0.0) * exp(-dot(toGoal, toGoal));
        paint *= sun * vec3(2.6, 2.0, 1.35) + open * mix(vec3(0.55, 0.42, 0.36), vec3(0.22, 0.32, 0.55), abs(normal.y))
            + glow * vec3(0.3, 4.0, 4.5);
        light = mix(paint, light, smoothstep(0.0, 60.0, t));
    }

    // The goal is a ball of light, under a beam that shows above the walls from far away.
    vec3 toGoal = goal - eye;
    float miss = length(toGoal - ray * clamp(dot(toGoal, ray), 0.0, t));
    float level = clamp(dot(toGoal.xz, ray.xz) / (dot(ray.xz, ray.xz) + 1e-6), 0.0, t < 60.0 ? t : 999.0);
    vec3 beam = ray * level - toGoal;
    light += vec3(0.15, 0.9, 1.0) * (0.03 / (0.002 + miss * miss) + 9.0 * (1.0 - smoothstep(0.1, 0.12, miss))
        + smoothstep(0.0, 0.5, beam.y) * exp(-9.0 * length(beam.xz)) * 2.0) * exp(-miss * 0.02);

    colour = vec4(pow(1.0 - exp(-1.2 * light), vec3(0.55)) * smoothstep(-0.1, 0.5, fromEnd), 1.0);
}
