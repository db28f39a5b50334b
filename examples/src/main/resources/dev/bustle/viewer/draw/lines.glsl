#include "/camera.glsl"
uniform float width;
PASS vec4 ink;
noperspective PASS float across;

#ifdef VERTEX
in vec3 from;
in vec3 to;
in vec4 colour;

vec4 project(vec3 place) {
  bool perspective = camera[3][3] != 1.0;
  return camera * vec4(perspective ? mix(place, eye, 0.006) : place, 1);
}

// Moves an end that is behind the near plane onto it.
vec4 clipped(vec4 end, vec4 other) {
  float depth = end.z + end.w;
  float otherDepth = other.z + other.w;
  return depth < 0.0 && otherDepth > 0.0 ? mix(end, other, depth / (depth - otherDepth)) : end;
}

void main() {
  vec4 a = clipped(project(from), project(to));
  vec4 b = clipped(project(to), project(from));
  vec2 along = normalize((b.xy / b.w - a.xy / a.w) * screenPixels + 1e-9);
  across = corner().y * (width * pixelsPerPoint + 1.0) / 2.0;
  gl_Position = corner().x < 0.0 ? a : b;
  gl_Position.xy += vec2(-along.y, along.x) * across * 2.0 / screenPixels * gl_Position.w;
  ink = colour;
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
  float cover = clamp((width * pixelsPerPoint + 1.0) / 2.0 - abs(across), 0.0, 1.0);
  pixel = vec4(ink.rgb, 1) * ink.a * cover;
}
#endif
