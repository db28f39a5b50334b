// Under each figure: its soft shadow, and a ring if it is selected.
#include "/camera.glsl"
#include "/light.glsl"
#include "/shadow.glsl"
PASS vec2 spot;  // in radii from the feet: away from the sun, and across
flat PASS float sun;
flat PASS float selected;

#ifdef VERTEX
in vec3 place;
in float radius;
in vec4 shirt;

void main() {
  vec2 away = -normalize(toSun.xz);
  spot = corner() * vec2(3.8, 1.8) + vec2(2.0, 0);
  vec2 offset = mat2(away, -away.y, away.x) * spot * radius;
  sun = sunlight(place, vec3(0, 1, 0));
  selected = float(shirt == vec4(1));
  gl_Position = camera * vec4(mix(place + vec3(offset.x, 0, offset.y), eye, 0.003), 1);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
  float underfoot = 1.0 - smoothstep(0.3, 1.4, length(spot));
  float thrown = 1.0 - smoothstep(0.6, 1.0, length((spot - vec2(2.6, 0)) / vec2(3.1, 1.1)));
  float ring = selected * (1.0 - smoothstep(0.12, 0.12 + fwidth(spot.x), abs(length(spot) - 1.45)));
  vec4 shade = vec4(0.0, 0.01, 0.04, 1) * max(0.3 * underfoot, 0.28 * thrown * sun);
  pixel = mix(shade, vec4(0.1, 0.85, 0.4, 1), ring);
}
#endif
