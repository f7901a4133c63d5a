// The same texels as `Picture::noise`, which would not pack.

uvec2 random(ivec2 texel) {
    texel &= 255;
    uint state = uint(texel.y * 256 + texel.x + 1) * 2654435769u;
    for (int i = 0; i < 3; i++) state = (state ^ state >> 15) * 739982445u;
    return uvec2(state >> 24, state >> 16 & 255u);
}

void mainImage(out vec4 colour, vec2 pixel) {
    colour = vec4(random(ivec2(pixel)), random(ivec2(pixel) - ivec2(37, 17))).xzyw / 255.;
}
