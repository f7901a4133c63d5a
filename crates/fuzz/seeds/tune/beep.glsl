vec2 mainSound(int i, float t) { return vec2(sin(2764. * t)); }
