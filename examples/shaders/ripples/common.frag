// Rain on a tiled pool, in two passes. This file is what they share.

// The water is simulated on a grid with this many rows, in a corner of the buffer, so that it moves at the
// same pace at every picture size.
const float ROWS = 180.0;

vec2 gridSize(vec2 resolution) {
    return floor(resolution * min(ROWS, resolution.y) / resolution.y + 0.5);
}

// A number from 0 to 1 for each lattice point. Integer arithmetic gives the same one on every machine.
float hash(ivec2 point) {
    uint h = uint(point.x) * 0x9E3779B1u + uint(point.y) * 0x7FEB352Du;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return float((h ^ h >> 13) >> 8) / 16777216.0;
}
