// The shaders that draw a model. It is first moved and scaled to fill a ball of radius 1.

export const MODEL_VERTEX = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
uniform mat4 placing;
uniform mat3 rotation;
uniform vec4 ball;
uniform vec3 lens;
out vec3 place, facing, seen;
out vec2 where;
out vec4 paint;
void main() {
  mat3 m = mat3(placing) / max(length(placing[0].xyz), length(placing[1].xyz));
  place = ((placing * vec4(position, 1)).xyz - ball.xyz) / ball.w;
  facing = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
  where = uv;
  paint = colour;
  seen = rotation * place - vec3(0, 0, lens.z);
  float near = max(lens.z - 1.1, lens.z / 100.), far = lens.z + 1.1;
  gl_Position = vec4(seen.xy * lens.xy, (seen.z * (far + near) + 2. * far * near) / (near - far), -seen.z);
}`;

export const MODEL_FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform mat3 rotation;
uniform vec4 tint;
uniform int mapping;
in vec3 place, facing, seen;
in vec2 where;
in vec4 paint;
out vec4 colour;
void main() {
  vec3 n = normalize(facing), weight = pow(abs(n), vec3(8));
  vec4 texel = vec4(1);
  if (mapping == 1) texel = texture(picture, where);
  // With no UVs, the picture is thrown on from three sides.
  vec3 p = place * vec3(1, -1, 1) + .5;
  if (mapping == 2) texel = mat3x4(texture(picture, p.zy), texture(picture, p.xz), texture(picture, p.xy)) * weight / dot(weight, vec3(1));
  if (texel.a < .1) discard;
  // Both sides are lit, since many models are wound carelessly.
  n = rotation * n;
  n *= sign(dot(n, cross(dFdx(seen), dFdy(seen))) + 1e-30);
  vec3 key = normalize(vec3(-.45, .6, .66));
  vec3 light = mix(vec3(.16, .14, .13), vec3(.3, .33, .38), .5 + .5 * n.y)
    + vec3(.8, .77, .7) * max(dot(n, key), 0.) + vec3(.14, .17, .22) * max(dot(n, vec3(.8, -.1, .6)), 0.);
  float shine = .12 * pow(max(dot(n, normalize(key - normalize(seen))), 0.), 40.);
  colour = vec4(pow(pow(texel.rgb, vec3(2.2)) * paint.rgb * tint.rgb * light + shine, vec3(1. / 2.2)), 1);
}`;
