#include "grid.glsl"

#ifdef FRAGMENT
out vec4 pixel;

void main() {
  vec3 light = vec3(0);
  vec2 span = fwidth(cell);
  for (int i = 0; i < 9; i++) {
    vec4 seen = cellAt(cell + span * (vec2(i % 3, i / 3) - 1.0) / 3.0);
    light += seen.rgb * seen.a;
  }
  pixel = vec4(light / 9.0, 1);
}
#endif
