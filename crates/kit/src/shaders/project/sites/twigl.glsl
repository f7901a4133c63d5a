// The functions of twigl's geekest mode. The noise is Perlin's simplex noise with the hash and the gradients of
// McEwan, Sheets, Gustavson and Richardson (2012), so that it has the values that twigl's has.

const float PI = 3.141592653589793, PI2 = 2. * PI;

vec3 hsv(float hue, float saturation, float value) {
    vec3 pure = clamp(abs(6. * fract(hue + vec3(3, 2, 1) / 3.) - 3.) - 1., 0., 1.);
    return value * mix(vec3(1), pure, saturation);
}

mat2 rotate2D(float angle) {
    vec2 turned = vec2(cos(angle), sin(angle));
    return mat2(turned, -turned.y, turned.x);
}

// Rodrigues' formula.
mat3 rotate3D(float angle, vec3 axis) {
    vec3 n = normalize(axis), along = (1. - cos(angle)) * n, across = sin(angle) * n;
    return mat3(cos(angle)) + mat3(along * n.x, along * n.y, along * n.z)
        + mat3(0., across.z, -across.y, -across.z, 0., across.x, across.y, -across.x, 0.);
}

float fsnoise(vec2 place) { return fract(43758.5453 * sin(dot(place, vec2(12.9898, 78.233)))); }
float fsnoiseDigits(vec2 place) { return fract(437.585453 * sin(dot(place, vec2(.129898, .78233)))); }

float mazurkaWrap(float whole) { return whole - 289. * floor(whole * (1. / 289.)); }

// Stirs one coordinate of a corner into a hash.
float mazurkaStir(float hash, float cell, float offset) {
    hash += mazurkaWrap(cell) + offset;
    return mazurkaWrap((34. * hash + 1.) * hash);
}

// A corner's share of the noise. Its gradient is scaled to a length of about 1.
float mazurkaShare(vec4 gradient, vec4 away, float reach) {
    float weight = max(reach - dot(away, away), 0.);
    weight *= weight;
    return weight * weight * dot(gradient, away) * (1.79284291400159 - .85373472095314 * dot(gradient, gradient));
}

float snoise2D(vec2 place) {
    const float SKEW = .366025403784439, UNSKEW = .211324865405187;
    vec2 cell = floor(place + dot(place, vec2(SKEW))), inside = place - cell + dot(cell, vec2(UNSKEW));
    vec2 rank = inside.x > inside.y ? vec2(1, 0) : vec2(0, 1);
    float sum = 0.;
    for (int corner = 0; corner < 3; corner++) {
        vec2 offset = step(float(2 - corner), rank);
        float hash = mazurkaStir(mazurkaStir(0., cell.y, offset.y), cell.x, offset.x);
        float line = 2. * fract(hash * (1. / 41.)) - 1.;
        vec4 diamond = vec4(line - floor(line + .5), abs(line) - .5, 0, 0);
        sum += mazurkaShare(diamond, vec4(inside - offset + float(corner) * UNSKEW, 0, 0), .5);
    }
    return 130. * sum;
}

float snoise3D(vec3 place) {
    const float SEVENTH = 1. / 7.;
    vec3 cell = floor(place + dot(place, vec3(1. / 3.))), inside = place - cell + dot(cell, vec3(1. / 6.));
    vec3 leads = step(inside.yzx, inside), rank = leads + 1. - leads.zxy;
    float sum = 0.;
    for (int corner = 0; corner < 4; corner++) {
        vec3 offset = step(float(3 - corner), rank);
        float hash = 0.;
        for (int axis = 2; axis >= 0; axis--) hash = mazurkaStir(hash, cell[axis], offset[axis]);
        // One of 7x7 points on a square, which is folded onto an octahedron.
        hash -= 49. * floor(hash * SEVENTH * SEVENTH);
        float row = floor(hash * SEVENTH);
        vec2 square = vec2(row, hash - 7. * row) * (2. * SEVENTH) + (.5 * SEVENTH - 1.);
        float height = 1. - abs(square.x) - abs(square.y);
        if (height <= 0.) square -= sign(square);
        sum += mazurkaShare(vec4(square, height, 0), vec4(inside - offset + float(corner) / 6., 0), .6);
    }
    return 42. * sum;
}

float snoise4D(vec4 place) {
    const float SKEW = .309016994374947, UNSKEW = .138196601125011;
    vec4 cell = floor(place + dot(place, vec4(SKEW))), inside = place - cell + dot(cell, vec4(UNSKEW));
    vec4 rank = vec4(0);
    for (int first = 0; first < 3; first++) {
        for (int second = first + 1; second < 4; second++) {
            float leads = step(inside[second], inside[first]);
            rank[first] += leads;
            rank[second] += 1. - leads;
        }
    }
    float sum = 0.;
    for (int corner = 0; corner < 5; corner++) {
        vec4 offset = step(float(4 - corner), rank);
        float hash = 0.;
        for (int axis = 3; axis >= 0; axis--) hash = mazurkaStir(hash, cell[axis], offset[axis]);
        // One of 7x7x6 points in a cube, which is folded likewise.
        vec3 cube = floor(7. * fract(hash * (1. / vec3(294, 49, 7)))) * (1. / 7.) - 1.;
        float height = 1.5 - dot(abs(cube), vec3(1));
        if (height < 0.) cube += 1.;
        sum += mazurkaShare(vec4(cube, height), inside - offset + float(corner) * UNSKEW, .6);
    }
    return 49. * sum;
}
