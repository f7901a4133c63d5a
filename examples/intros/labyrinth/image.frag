// Adds bloom and the title to the world, and fits its light to the screen.
// iChannel0: buffer-a, mipmap
// iChannel1: text:\nL A B Y R I N T H\n

uniform float title, exposure;

void mainImage(out vec4 colour, vec2 pixel) {
    pixel /= iResolution.xy;
    colour = texture(iChannel0, pixel);
    // A spiral of taps, each from a coarser level than the last, hides the mipmaps' blocks.
    for (float tap = 1.; tap < 60.; tap++)
        colour += textureLod(iChannel0, pixel + vec2(sin(tap * 2.4) * .56, cos(tap * 2.4)) * tap * tap * 4e-5, log2(tap * tap * iResolution.y * 4e-5)) * .015;
    colour += texture(iChannel1, (pixel - vec2(.5, .3)) * (1.6 - title * .1) + .5) * title * vec4(3, 2, 1, 1);
    colour = sqrt(1. - exp(-colour * exposure * (1.5 - length(pixel - .5) * 1.5)));
}
