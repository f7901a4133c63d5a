// A Julia set in gold leaf: smooth escape times give the colour, and a distance estimate gives clean edges.

const int ITERATIONS = 160;
const float ESCAPE = 1000.0;

vec2 multiply(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

vec2 onCircle(float angle) {
    return vec2(cos(angle), sin(angle));
}

void mainImage(out vec4 colour, in vec2 pixel) {
    // The constant drifts just outside the Mandelbrot set's main cardioid, where the spirals are.
    float angle = 2.3 + 0.45 * sin(0.06 * iTime + 2.4);
    vec2 c = 0.54 * onCircle(angle) - 0.25 * onCircle(2.0 * angle);

    float pixelSize = (1.7 + 0.4 * cos(0.15 * iTime)) / iResolution.y;
    vec2 z = multiply((pixel - 0.5 * iResolution.xy) * pixelSize, onCircle(-0.3));

    // `stretch` is how much the orbit has magnified the pixel so far.
    float stretch = 1.0;
    int count = 0;
    while (count < ITERATIONS && dot(z, z) < ESCAPE && stretch < 1e12) {
        stretch *= 2.0 * length(z);
        z = multiply(z, z) + c;
        count++;
    }

    const vec3 GOLD = vec3(1.0, 0.78, 0.36);
    vec3 light = GOLD;
    if (dot(z, z) >= ESCAPE) {
        float radius = length(z);
        // How far the orbit overshot says how much of its last step was needed, which removes the bands.
        float time = max(float(count) - log2(log2(radius)) + 2.0, 0.0);
        vec3 ink = 0.5 + 0.5 * cos(0.8 * sqrt(time) + vec3(0.5, 2.0, 2.7) + 1.2);
        ink *= vec3(0.7, 0.62, 0.8) * (1.0 - exp(-0.09 * time));
        ink *= 0.9 + 0.14 * cos(6.2832 * time) * exp(-0.05 * time);

        // Detail finer than a pixel would sparkle, so it melts into the gold.
        float pixelsAway = radius * log(radius) / (stretch * pixelSize);
        light = mix(ink, GOLD, exp(-1.3 * sqrt(pixelsAway) - 0.6 * pixelsAway));
    }
    colour = vec4(pow(light, vec3(0.8)), 1.0);
}
