// Branches, loops, switches, shadows and integer operators.
float band(float x) {
    if (x < 4.) return .1;
    if (!(x < 9.)) { if (x < 15.) return .4; } else return .7;
    return 1e0;
}
void cut(vec2 p) { if (p.x > 22. && p.y > 12.) discard; return; }
void mainImage(out vec4 colour, vec2 at) {
    cut(at);
    int n = int(at.x), sum = 0;
    uint h = uint(at.y) * 0x9e3779b9u ^ 0xffffffffu;
    switch (n % 5) {
        case -1: break;
        case 0: sum += 1;
        case 1: { int n = 4; sum += n; } break;
        case 2: int late = n; sum -= -late;
        default: sum = 7 - (sum - 2); if (n > 9) break; sum++;
        case 4: ;
    }
    if (n > 3) { if (n > 12) sum += 2; } else sum += 5;
    if (n > 5) { for (int k = 0; k < 2; k++) if (n > 8) sum++; } else sum--;
    int k = 0;
    do { if (++k == 2) continue; sum += k; } while (k < n % 4);
    while (true) { k = k + 1; if (k > 6) break; sum = sum + k; }
    for (float x = 0.; bool more = x < at.y; x += 3.) { if (x == 3.) continue; sum += 1; }
    { int n = n + 1; sum += n / (2 * 2); }
    if (false) sum = 0;
    colour = vec4(float(sum) / 80., float(h >> (8 + 8) & 255u) / 255., band(at.x), 1);
}
