void mainImage(out vec4 o, vec2 p) { int a[3] = int[](1, 2, 3); o.xy = sin(p * mat2(1, 2, 3, 4) + iTime); o.z = float(a[int(p.x)] / 2); }
