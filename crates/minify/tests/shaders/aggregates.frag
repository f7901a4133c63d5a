// Structures, arrays, matrices and constructors.
struct Ball { vec3 at; int tags[2]; };
struct Unused { float nothing; };
const int COUNT = 1 + 2;
const float WEIGHTS[] = float[](.25, 1. / 3., .5);
const vec2 SHIFT = vec2(.5, -.25) * 2.;
vec2 origin = SHIFT.yx;
float[3] thrice(float x) { return float[](x, x * 2., x * 3.); }
void mainImage(out vec4 colour, vec2 at) {
    struct Pair { float left, right; };
    int n = int(at.x) % 2;
    Ball balls[COUNT];
    for (int k = 0; k < balls.length(); k++) balls[k] = Ball(vec3(k), int[](k, -k));
    Ball old = balls[n + 1];
    balls[n + 1].tags[n] = 9;
    balls[n].at.zx += at;
    Pair pair = Pair(at.x, at.y);
    if (n == 0) pair = Pair(1., 2.); else pair = Pair(pair.right, pair.left);
    mat2 m = mat2(1, 2, 3, 4), turn = mat2(vec2(0, 1), vec2(-1, 0));
    m[n][1] = at.y;
    m = turn * m;
    vec2 p = at + origin;
    p = m * p;
    p = p * m;
    mat3x2 wide = mat3x2(m);
    vec3 q = vec3(p.x, p.y, p.x).zyx * vec3(2.) - vec3(vec2(1., 1.), float(n));
    colour.r = fract(dot(q, vec3(.0011)) + (wide * q).y * .0001);
    colour.g = fract(thrice(pair.left)[n + 1] * WEIGHTS[n] * .1 + balls[n].at.z * .03);
    colour.b = old == balls[1] ? .2 : float(old.tags[1] + balls[1].tags[0]) / 16. + .3;
}
