#include "/camera.glsl"
flat PASS vec4 ink;
flat PASS float size;

#ifdef VERTEX
uniform float alpha;
uniform float figureReach;
in vec3 position;
in vec3 earlier;
in float radius;
in vec4 colour;

void main() {
  // A jump is a teleport, or an index that has passed to a newcomer.
  vec3 at = distance(earlier, position) > 4.0 * radius ? position : mix(earlier, position, alpha);
  float radii = distance(position, eye) / radius;
  gl_Position = camera * vec4(mix(at + vec3(0, 3.0 * radius, 0), eye, 0.004), 1);
  if (radii < 0.999 * figureReach) {
    gl_Position = vec4(2, 2, 2, 1);
  }
  size = max(2.9 * focalPixels / radii, 2.0 * pixelsPerPoint);
  gl_PointSize = size;
  ink = colour == vec4(1) ? vec4(0.1, 1, 0.45, 1) : colour;
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
  if (size > 3.0 && length(gl_PointCoord - 0.5) > 0.5) {
    discard;
  }
  pixel = ink;
}
#endif
