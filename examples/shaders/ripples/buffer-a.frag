// One step of the wave equation. A texel holds the water's height, its speed, and its slope in x and y.
// iChannel0: buffer-a

const int FRAMES_PER_DROP = 24;

vec4 previous(ivec2 cell, vec2 grid) {
    // Repeating the edge makes the sides of the pool reflect.
    return texelFetch(iChannel0, clamp(cell, ivec2(0), ivec2(grid) - 1), 0);
}

void mainImage(out vec4 state, in vec2 pixel) {
    vec2 grid = gridSize(iResolution.xy);
    state = vec4(0.0);
    if (any(greaterThan(pixel, grid))) return;

    ivec2 cell = ivec2(pixel);
    vec2 water = previous(cell, grid).xy;
    vec2 east = previous(cell + ivec2(1, 0), grid).xy, west = previous(cell - ivec2(1, 0), grid).xy;
    vec2 north = previous(cell + ivec2(0, 1), grid).xy, south = previous(cell - ivec2(0, 1), grid).xy;

    // Water is pulled toward its neighbours' height, which is stable while the pull is under 0.5. A slight
    // pull toward their speed is viscosity, and calms ripples too fine for the grid.
    vec2 pull = east + west + north + south - 4.0 * water;
    float speed = 0.995 * water.y + 0.3 * pull.x + 0.008 * pull.y;
    float height = 0.999 * water.x + speed;

    if (iFrame % FRAMES_PER_DROP == 0) {
        int drop = iFrame / FRAMES_PER_DROP;
        float away = distance(pixel, grid * (0.1 + 0.8 * vec2(hash(ivec2(drop, 1)), hash(ivec2(drop, 2)))));
        height += cos(0.75 * away) * exp(-0.012 * away * away);
    }
    state = vec4(height, speed, 0.5 * (east.x - west.x), 0.5 * (north.x - south.x));
}
