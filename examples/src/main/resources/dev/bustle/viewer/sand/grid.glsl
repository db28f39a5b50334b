// A quad over the grid, in cells.
#include "/camera.glsl"
uniform sampler2D cells;
PASS vec2 cell;

#ifdef VERTEX
void main() {
  cell = (corner() / 2.0 + 0.5) * vec2(textureSize(cells, 0));
  gl_Position = camera * vec4(cell, 0, 1);
}
#endif

vec4 cellAt(vec2 place) {
  return texelFetch(cells, clamp(ivec2(place), ivec2(0), textureSize(cells, 0) - 1), 0);
}
