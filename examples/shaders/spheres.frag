// A ray tracer: polished spheres on a tiled floor, with reflections, soft shadows and four rays a pixel.

struct Material { vec3 colour; float metal; };
struct Sphere { vec3 centre; float radius; Material material; };
struct Ray { vec3 origin, direction; };
struct Hit { float t; vec3 normal; Material material; };

const int COUNT = 6;
const float MISS = 1000.0;
const vec3 SUN = vec3(-0.6, 0.64, 0.48);
const Material PAINTS[COUNT] = Material[](
    Material(vec3(0.95, 0.66, 0.28), 1.0), Material(vec3(0.7, 0.03, 0.03), 0.0),
    Material(vec3(0.85), 1.0), Material(vec3(0.0, 0.28, 0.32), 0.0),
    Material(vec3(0.85, 0.8, 0.7), 0.0), Material(vec3(0.02, 0.06, 0.4), 0.0));

Sphere spheres[COUNT];

void arrange() {
    spheres[0] = Sphere(vec3(0.0, 1.0, 0.0), 1.0, PAINTS[0]);
    for (int i = 1; i < COUNT; i++) {
        float angle = 6.2832 * float(i) / float(COUNT - 1) + 0.3 * iTime;
        float radius = 0.4 + 0.08 * float(i % 3);
        float hop = 0.5 * abs(sin(1.5 * iTime + float(i)));
        spheres[i] = Sphere(vec3(1.9 * cos(angle), radius + hop, 1.9 * sin(angle)), radius, PAINTS[i]);
    }
}

Hit trace(Ray ray) {
    Hit hit = Hit(MISS, vec3(0.0, 1.0, 0.0), PAINTS[0]);
    if (ray.direction.y < -0.001) {
        hit.t = min(-ray.origin.y / ray.direction.y, MISS);
        // A product of triangle waves is a chessboard whose edges can be blurred with distance.
        vec2 wave = abs(fract(0.5 * (ray.origin + ray.direction * hit.t).xz) - 0.5) - 0.25;
        wave = clamp(wave / (0.001 + 0.0002 * hit.t * hit.t), -1.0, 1.0);
        hit.material = Material(mix(vec3(0.05, 0.06, 0.08), vec3(0.55, 0.52, 0.48), 0.5 + 0.5 * wave.x * wave.y), 0.0);
    }
    for (int i = 0; i < COUNT; i++) {
        vec3 toCentre = spheres[i].centre - ray.origin;
        float along = dot(toCentre, ray.direction);
        float chord = along * along - dot(toCentre, toCentre) + spheres[i].radius * spheres[i].radius;
        if (chord <= 0.0 || along <= 0.0) continue;
        float t = along - sqrt(chord);
        if (t < hit.t) hit = Hit(t, (ray.direction * t - toCentre) / spheres[i].radius, spheres[i].material);
    }
    return hit;
}

// Each sphere hides some of the sun and some of the sky, and both shares have closed forms.
vec3 lightAt(vec3 p, vec3 normal) {
    float sun = max(dot(normal, SUN), 0.0), open = 0.65 + 0.35 * normal.y;
    for (int i = 0; i < COUNT; i++) {
        vec3 toCentre = spheres[i].centre - p;
        float along = dot(toCentre, SUN), radius = spheres[i].radius, span = length(toCentre);
        if (along > 0.0) sun *= smoothstep(-0.1, 0.1, (length(toCentre - along * SUN) - radius) / along);
        open *= 1.0 - max(dot(normal, toCentre), 0.0) * radius * radius / (span * span * span);
    }
    return sun * vec3(1.7, 1.4, 1.05) + open * vec3(0.3, 0.38, 0.52);
}

vec3 sky(vec3 direction) {
    vec3 light = mix(vec3(0.14, 0.24, 0.5), vec3(1.2, 0.75, 0.5), exp(-7.0 * max(direction.y, 0.0)));
    return light + 25.0 * smoothstep(0.985, 0.997, dot(direction, SUN));
}

vec3 radiance(Ray ray) {
    vec3 total = vec3(0.0), carried = vec3(1.0);
    for (int bounce = 0; bounce < 3; bounce++) {
        Hit hit = trace(ray);
        float haze = smoothstep(5.0, 35.0, hit.t);
        total += carried * haze * sky(ray.direction);
        if (haze == 1.0) break;
        carried *= 1.0 - haze;

        vec3 p = ray.origin + ray.direction * hit.t;
        float grazing = pow(clamp(1.0 + dot(ray.direction, hit.normal), 0.0, 1.0), 5.0);
        vec3 mirrored = mix(mix(vec3(0.05), hit.material.colour, hit.material.metal), vec3(1.0), grazing);
        total += carried * (1.0 - mirrored) * (1.0 - hit.material.metal) * hit.material.colour * lightAt(p, hit.normal);
        carried *= mirrored;
        ray = Ray(p + 0.001 * hit.normal, reflect(ray.direction, hit.normal));
    }
    return total;
}

void mainImage(out vec4 colour, in vec2 pixel) {
    arrange();
    vec3 eye = vec3(5.6 * sin(0.1 * iTime), 2.1, 5.6 * cos(0.1 * iTime));
    vec3 forward = normalize(vec3(0.0, 0.7, 0.0) - eye), right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
    mat3 camera = mat3(right, cross(right, forward), forward);

    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 uv = (2.0 * pixel + vec2(i & 1, i >> 1) - 0.5 - iResolution.xy) / iResolution.y;
        sum += 1.0 - exp(-1.3 * radiance(Ray(eye, camera * normalize(vec3(uv, 2.6)))));
    }
    colour = vec4(pow(max(sum / 4.0, 0.0), vec3(0.5)), 1.0);
}
