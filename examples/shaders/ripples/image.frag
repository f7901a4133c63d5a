// Looks down through the simulated water at a mosaic floor.
// iChannel0: buffer-a

vec3 mosaic(vec2 p) {
    ivec2 tile = ivec2(floor(p));
    float swirl = 0.5 + 0.5 * sin(0.55 * length(vec2(tile) + 0.5));
    vec3 glaze = mix(vec3(0.01, 0.16, 0.4), vec3(0.08, 0.62, 0.66), 0.65 * swirl + 0.35 * hash(tile));
    vec2 inset = 0.5 - abs(fract(p) - 0.5);
    return mix(vec3(0.3, 0.55, 0.62), glaze, smoothstep(0.01, 0.1, min(inset.x, inset.y)));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 grid = gridSize(iResolution.xy);
    vec2 cell = clamp(pixel / iResolution.xy * grid, vec2(0.5), grid - 0.5);
    vec4 water = texture(iChannel0, cell / iResolution.xy);
    vec3 normal = normalize(vec3(-2.5 * water.zw, 1.0));

    vec2 uv = (2.0 * pixel - iResolution.xy) / iResolution.y;
    vec3 light = mosaic(8.0 * uv + 2.5 * refract(vec3(0.0, 0.0, -1.0), normal, 0.75).xy);
    // A crest is a lens that gathers light on the floor, and a trough spreads it.
    light *= exp(1.8 * clamp(water.x, -0.5, 0.5)) * (1.0 - 0.16 * min(dot(uv, uv), 4.0));
    light += vec3(1.0, 0.95, 0.8) * pow(max(dot(normal, normalize(vec3(-0.25, 0.3, 1.0))), 0.0), 90.0);
    colour = vec4(pow(light, vec3(0.6)), 1.0);
}
