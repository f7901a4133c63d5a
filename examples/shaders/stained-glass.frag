// A stained-glass window with the sun moving behind it: Voronoi cells, leaded along their exact borders.

const vec3 GLASS[6] = vec3[](
    vec3(0.02, 0.08, 0.6), vec3(0.02, 0.3, 0.75), vec3(0.03, 0.5, 0.35),
    vec3(0.95, 0.6, 0.06), vec3(0.9, 0.2, 0.02), vec3(0.55, 0.015, 0.1));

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

// Each square of the lattice holds one site, which wanders inside it.
vec2 site(ivec2 cell) {
    vec2 phase = 6.2832 * vec2(hash(cell), hash(cell + 500));
    return vec2(cell) + 0.5 + 0.38 * sin(phase + 0.25 * iTime);
}

// Finds the pane that holds p, and returns the distance to its border.
float findPane(vec2 p, out ivec2 pane) {
    ivec2 home = ivec2(floor(p));
    vec2 sites[9];
    int best = 0;
    for (int i = 0; i < 9; i++) {
        sites[i] = site(home + ivec2(i % 3, i / 3) - 1);
        if (distance(p, sites[i]) < distance(p, sites[best])) best = i;
    }
    pane = home + ivec2(best % 3, best / 3) - 1;

    // A border lies halfway between two sites. A soft minimum rounds the corners, like solder.
    float nearness = 0.0;
    for (int i = 0; i < 9; i++) {
        if (i == best) continue;
        nearness += exp(-35.0 * dot(0.5 * (sites[i] + sites[best]) - p, normalize(sites[i] - sites[best])));
    }
    return -log(nearness) / 35.0;
}

void mainImage(out vec4 colour, in vec2 pixel) {
    const float PANES = 4.5;
    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y;
    vec2 p = uv * PANES;
    ivec2 pane;
    float border = findPane(p, pane);

    // Colours run in loose rings, from warm in the middle to cool outside.
    float ring = 5.9 - 0.72 * length(vec2(pane) + 0.5) + 2.6 * (hash(pane + 90) - 0.5);
    vec3 tint = GLASS[clamp(int(ring), 0, 5)] * (0.55 + 0.7 * hash(pane + 40)) + 0.012;
    vec2 grain = p + 30.0 * hash(pane + 70);
    float thickness = 0.6 * noise(grain * vec2(2.0, 6.0) + 2.0 * noise(grain * 2.0)) + 0.25 * noise(grain * 16.0);

    vec2 toSun = uv - vec2(0.9 * sin(0.3 * iTime), 0.35 * cos(0.23 * iTime));
    float sunlight = 0.55 + 3.5 * exp(-2.2 * dot(toSun, toSun));
    vec3 glass = tint * sunlight * (1.3 - thickness) * (0.3 + 0.7 * smoothstep(0.02, 0.25, border));
    vec3 lead = vec3(0.01, 0.009, 0.008) * (1.0 + 2.5 * (1.0 - smoothstep(-0.01, 0.035, border)));

    float blur = 1.5 * PANES / iResolution.y;
    vec3 light = mix(lead, glass, smoothstep(-blur, blur, border - 0.04));
    colour = vec4(pow(1.0 - exp(-1.5 * light), vec3(0.55)), 1.0);
}
