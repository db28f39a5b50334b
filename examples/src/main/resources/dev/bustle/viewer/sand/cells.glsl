#include "grid.glsl"

#ifdef FRAGMENT
uniform sampler2D nearGlow;
uniform sampler2D farGlow;
out vec4 pixel;

// A cell that is brighter than the one above it catches a little light on its top.
vec4 shaded(vec2 place) {
  vec4 own = cellAt(place);
  float rim = dot(own.rgb - cellAt(place - vec2(0, 1)).rgb, vec3(0.33));
  return vec4(own.rgb * (1.0 + 0.35 * clamp(rim - 0.12, 0.0, 0.5)), own.a);
}

void main() {
  vec2 quarter = fwidth(cell) / 4.0;
  vec4 seen = shaded(cell - quarter) + shaded(cell + quarter);
  seen /= 2.0;
  vec2 screen = gl_FragCoord.xy / screenPixels;
  vec3 light = 0.7 * texture(nearGlow, screen).rgb + texture(farGlow, screen).rgb;
  // A few sparks show, and a lake of lava does not dazzle.
  light *= 2.0 / (1.0 + 2.2 * max(light.r, max(light.g, light.b)));
  // Light shows most on what is bright itself, and never burns the detail out of what glows.
  light *= (0.8 + seen.rgb) * (1.0 - 0.6 * seen.a);
  pixel = vec4(1.0 - (1.0 - min(seen.rgb, 1.0)) * exp(-light), 1);
}
#endif
