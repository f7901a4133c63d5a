// The shader that draws a maze. It walks each ray from tile to tile, so a frame's cost does not depend
// on the maze's size, and one camera serves for both views. X is east, Y is south and Z is up.

export const TRACER = `#version 300 es
precision highp float;
precision highp int;
uniform highp usampler2D tiles;
uniform sampler2D walls;
uniform vec2 screen;
uniform vec3 eye, sky, player;
uniform mat3 lens;
uniform float above;
out vec4 colour;

const int WALL = 1, TRODDEN = 2, HINTED = 3, STARTING = 4, TELEPORTING = 5, FINISHING = 6, OUTSIDE = 7;
const vec3 GREEN = vec3(.1, .8, .35), VIOLET = vec3(.62, .35, 1), GOLD = vec3(1, .68, .05), BLUE = vec3(.08, .42, 1);

int kindAt(vec2 p) {
  bool isInside = all(greaterThanEqual(p, vec2(0))) && all(lessThan(p, vec2(textureSize(tiles, 0))));
  return isInside ? int(texelFetch(tiles, ivec2(p), 0).x) : OUTSIDE;
}

// How far p is from the nearest tile that is, or is not, a wall.
float gap(vec2 p, bool toWall) {
  float least = 1.;
  for (int i = 0; i < 9; i++) {
    vec2 centre = floor(p) + vec2(i % 3, i / 3) - .5;
    if ((kindAt(centre) == WALL) == toWall) least = min(least, length(max(abs(p - centre) - .5, 0.)));
  }
  return least;
}

vec3 wallAt(vec2 uv, float blur) {
  return textureLod(walls, uv, log2(blur * float(textureSize(walls, 0).x))).rgb;
}

vec3 floorAt(vec2 p, float blur) {
  int kind = kindAt(p);
  if (kind == OUTSIDE) return sky;
  vec2 middle = fract(p) - .5;
  float r = length(middle), joint = smoothstep(.48 - blur, .5, max(abs(middle.x), abs(middle.y)));
  vec3 c = mix(vec3(.86, .82, .72), sky, .3) * (1. - .07 * joint) * (.62 + .38 * smoothstep(0., .4, gap(p, true)));
  float ring = smoothstep(blur, -blur, abs(r - .3) - .07), disc = smoothstep(blur, -blur, r - .37);
  if (kind == TRODDEN) c = mix(c, BLUE, .35 * smoothstep(blur, -blur, r - .09));
  if (kind == HINTED) c = mix(c, GOLD, smoothstep(blur, -blur, r - .19));
  if (kind == STARTING) c = mix(c, GREEN, ring);
  if (kind == TELEPORTING) c = mix(c, VIOLET * (.85 + .15 * sin(r * 45.)), disc);
  if (kind == FINISHING) c = mix(c, mod(dot(floor(middle * 5.4), vec2(1)), 2.) < 1. ? GOLD : vec3(.12), disc);
  vec2 d = p - player.xy, ahead = vec2(sin(player.z), -cos(player.z));
  c = mix(c, BLUE, above * smoothstep(blur, -blur, length(d) - .36));
  return mix(c, vec3(1), above * smoothstep(blur, -blur, length(d - .17 * ahead) - .1));
}

vec3 trace(vec2 pixel) {
  vec3 ray = lens * vec3((2. * pixel - screen) / screen.y, 1) + 1e-6;
  float height = mix(1., .5, above), spread = 1.4 * length(lens[1]) / screen.y;
  float t = max((eye.z - height) / -min(ray.z, -1e-6), 0.), far = (ray.z < 0. ? -eye.z : height - eye.z) / ray.z;
  vec2 p = eye.xy + ray.xy * t, tile = floor(p);
  if (eye.z > height && ray.z >= 0.) return sky;
  if (t > 0. && kindAt(p) == WALL) return wallAt(p, t * spread) * mix(1.35, .95, smoothstep(0., .1, gap(p, false)));

  vec2 next = (tile + step(0., ray.xy) - eye.xy) / ray.xy;
  vec3 glow = vec3(0), c = sky * (1. - .35 * ray.z * vec3(1, .6, 0));
  for (int i = 0; i < 160; i++) {
    int kind = kindAt(tile);
    if (kind == TELEPORTING || kind == FINISHING) {
      vec2 to = tile + .5 - eye.xy;
      float nearest = dot(to, ray.xy) / dot(ray.xy, ray.xy), miss = length(to - ray.xy * nearest);
      float fade = smoothstep(.45, 0., miss) * smoothstep(1., .1, eye.z + ray.z * nearest) * step(.3, nearest) * step(nearest, far);
      glow += (kind == FINISHING ? GOLD : VIOLET) * fade * (1. - above);
    }
    t = min(next.x, next.y);
    if (t > far) {
      if (ray.z < 0.) c = mix(floorAt(eye.xy + ray.xy * far, far * spread * mix(max(far, 1.), 1., above)), sky, (1. - above) * (1. - exp(-.05 * far)));
      break;
    }
    vec2 side = next.x < next.y ? vec2(1, 0) : vec2(0, 1);
    tile += side * sign(ray.xy);
    next += side / abs(ray.xy);
    if (kindAt(tile) == WALL) {
      vec3 hit = eye + ray * t;
      vec2 uv = vec2(dot(hit.yx * vec2(1, -1) * sign(ray.xy), side), 1. - hit.z);
      c = wallAt(uv, t * spread / max(abs(dot(ray.xy, side)), .2)) * (.72 + .25 * side.x) * (.7 + .3 * sqrt(max(hit.z, 0.)));
      c = mix(c, sky, (1. - above) * (1. - exp(-.05 * t)));
      break;
    }
  }
  return c + glow * (1. - .6 * c);
}

void main() {
  colour = vec4((trace(gl_FragCoord.xy - .25) + trace(gl_FragCoord.xy + .25)) / 2., 1);
}`;
