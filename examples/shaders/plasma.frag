// A plasma, the oldest demo effect: a few sine waves, bent by each other and looked up in a palette.

vec3 palette(float x) {
    return vec3(0.56, 0.4, 0.47) + vec3(0.44, 0.36, 0.14) * cos(x + vec3(0.0, -0.9, -2.2));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    vec2 p = 1.6 * (2.0 * pixel - iResolution.xy) / iResolution.y;
    float time = 0.4 * iTime;

    // Pushing each coordinate by a wave of the other stirs the plane like paint.
    for (float scale = 1.0; scale <= 3.0; scale++) {
        p += 0.6 * sin(1.3 * scale * p.yx + time + vec2(scale, 2.0 * scale)) / scale;
    }
    float field = sin(p.x + time) + sin(1.3 * p.y - time) + sin(1.5 * length(p) - 2.0 * time);

    // A faster wave over the same field gives the paint a satin sheen.
    float sheen = 0.5 + 0.5 * sin(7.0 * field);
    colour = vec4(palette(1.4 * field + time) * (0.82 + 0.18 * sheen) + 0.12 * pow(max(sheen, 0.0), 12.0), 1.0);
}
