// The world: an endless maze, and a thread that runs along the way out. Each cell opens either east or north.

// From the tune.
uniform float iBeat, kick, snare, roll;
// From sync.toml.
uniform int scene;
uniform float travel, lift, rise;
uniform vec3 neon;

// The maze is flat, or is bent into one of three shapes.
const int FLAT = 0, TUBE = 1, DISC = 2, PLANET = 3;

// A bent maze has this many cells around. Over 2π, that is the radius at which a cell is 1 wide.
const float AROUND = 32., RADIUS = 5.093;

// What the last call of `world` saw: the distances to the thread and to a wall's top edge, and the place on the
// flat maze.
float thread, edge;
vec3 place;

// The column in which the way out crosses a diagonal. It never falls, and never climbs by more than one.
float column(float diagonal) {
    return floor(diagonal * .5 + sin(diagonal * .3) + sin(diagonal * .1) * 2.);
}

float world(vec3 p) {
    float scale = 1., wall = 1.;
    if (scene == TUBE) p.xy = vec2(atan(p.x, -p.y) * RADIUS, RADIUS - length(p.xy));
    if (scene >= DISC) {
        // Both maps keep their angles, so the cells stay square as they shrink toward the axis.
        scale = length(p.xz) / RADIUS;
        vec2 bent = scene == DISC ? vec2(p.y, scale) : vec2(length(p) - 3., (length(p) - p.y) / length(p.xz));
        p = vec3(atan(p.x, p.z) * RADIUS, bent.x / scale, log(bent.y) * RADIUS + travel);
    }
    place = p;
    thread = 1.;
    float height = rise + kick * .2 * sin(p.z * .5 - iBeat);
    for (int axis = 0; axis < 2; axis++) {
        vec2 link = vec2(1 - axis, axis) * .5, cell = floor(p.xz + link.yx), gap = abs(p.xz - cell - link);
        if (axis == 1) gap = gap.yx;
        // A bent maze meets itself, and the way out goes round and round it.
        cell.x += AROUND * floor((cell.y - cell.x) / AROUND + .5);
        bool isWay = cell.x == column(cell.x + cell.y);
        bool isEast = isWay ? cell.x < column(cell.x + cell.y + 1.) : sin((mod(cell.x, AROUND) + cell.y) * cell.y) > 0.;
        if (isEast == (axis == 0)) {
            gap.x = max(gap.x, .5 - gap.y);
            if (isWay) thread = min(thread, length(vec2(gap.y, p.y - .15)) - .01);
        }
        wall = min(wall, gap.x - .1);
    }
    edge = length(vec2(wall, p.y - height));
    return min(min(max(wall, p.y - height), p.y), max(thread, p.y - .5)) * scale;
}

// A point of the way out, with its corners rounded.
vec3 way(float along) {
    vec3 sum = vec3(0);
    for (float at = along; at < along + .95; at += .1) {
        float x = mix(column(floor(at)), column(floor(at) + 1.), fract(at));
        sum += vec3(x, lift, at - x) * .1;
    }
    return sum;
}

vec3 trace(vec2 pixel) {
    pixel = (pixel - iResolution.xy * .5) / iResolution.y;
    vec3 p = way(travel), ray = way(travel + 1.5) - p - vec3(0, lift * .5, 0), up = vec3(0, 1, 0);
    if (scene == TUBE) {
        up = vec3(sin(iBeat * .2), cos(iBeat * .2), 0);
        p = vec3(up.xy * (lift - RADIUS), travel);
        ray = vec3(up.y, -up.x, 3);
    }
    if (scene >= DISC) {
        p = vec3(sin(iBeat * .1), lift, cos(iBeat * .1)) * 5.;
        ray = -p;
    }
    ray = normalize(ray);
    vec3 right = normalize(cross(up, ray)), light = vec3(0), gold = vec3(1, .35, .1);
    ray = normalize(ray * (.7 + kick * .03) + right * pixel.x + cross(ray, right) * pixel.y);
    float share = 1.;
    for (int bounce = 0; bounce < 2; bounce++) {
        // Where the ray passes closest to the axis, which is a beam of light.
        float far = 0., gap, passing = -dot(p.xz, ray.xz) / dot(ray.xz, ray.xz), miss = length(p.xz + ray.xz * passing);
        for (int i = 0; i < 120; i++) {
            gap = world(p);
            if (gap < .001 * far || far > 60.) break;
            // The distance is a poor guide near the axis, so no step is very short.
            gap = max(gap * .8, .002 * far);
            p += ray * gap;
            far += gap;
        }
        if (scene >= DISC && passing > 0.)
            light += share * gold * (.003 + kick * .003) / (miss * miss + .001) * smoothstep(-1., 1., far - passing);
        gap = world(p);
        float fog = exp(-far * .08), pulse = exp(sin(place.z * .3 - iBeat * .785) * 3.);
        vec3 glow = gold * .005 * (1. - thread) / (thread * thread + .0005) * (1. + kick)
            + neon * (exp(-edge * 60.) * (1. + pulse * .3 + (snare + roll) * 5.) + min(place.y, 1.) * .03);
        light += share * mix(neon * .01, glow, fog);
        if (far > 60.) break;
        vec2 nudge = vec2(.002, 0);
        vec3 normal = normalize(vec3(world(p + nudge.xyy), world(p + nudge.yxy), world(p + nudge.yyx)) - gap + 1e-7);
        share *= fog * (.2 + .6 * exp(-abs(dot(ray, normal)) * 4.));
        ray = reflect(ray, normal);
        p += normal * .03;
    }
    return clamp(light, 0., 20.);
}

void mainImage(out vec4 colour, vec2 pixel) {
    colour = vec4(trace(pixel) + trace(pixel + .5), 0) * .5;
}
