// Copying in and out, overloads, prototypes, and the order of effects.
float total = 1.;
float split(float x, out float rest);
void swap(inout vec2 pair) { pair = pair.yx; }
int pick(int x) { return 1; }
int pick(float x) { return 2; }
int pick(vec2 x) { return 3; }
float bump() { return total += .5; }
float seen() { return total; }
float twice(float x) { return x + x; }
void mainImage(out vec4 colour, vec2 at) {
    int n = int(at.x) & 3, a = 0, b = 0, c = 0;
    vec4 v = vec4(1, 2, 3, 4) + at.y;
    swap(v.wx);
    float x = 5. + at.x, y = split(split(x, v.y), v[n]);
    v.zy.x++;
    float before = seen(), step = bump(), after = seen(), ignored = bump();
    float whole, part = modf(x * .3, whole), doubled = twice(x++);
    bool both = n > 0 && ++a > 0, either = n == 0 || ++a > 0;
    int chosen = n == 0 ? b++ : c++, last = (b += 2, b * 10);
    float picks = float(pick(n) + pick(x) * 10 + pick(at) * 100);
    colour.r = fract(dot(v, vec4(.01, .02, .03, .05)) + y * .07 + picks * .013);
    colour.g = fract((after - before) * .3 + step * .11 + total * .017 + whole * .1 + part + doubled * .03);
    colour.b = float(a + 3 * b + 9 * c + chosen + last + int(both) + int(either)) / 64.;
}
float split(float x, out float rest) { x += 1.; rest = x * 2.; total += x; return x; }
