#include "/camera.glsl"
PASS vec2 place;

#ifdef VERTEX
void main() {
  gl_Position = vec4(corner(), 0, 1);
  place = (inverse(camera) * gl_Position).xy;
}
#endif

#ifdef FRAGMENT
uniform float cannonRange;
out vec4 pixel;

void main() {
  float metresPerPixel = fwidth(place.x);
  float away = length(place);
  vec3 colour = mix(vec3(0.17, 0.21, 0.27), vec3(0.055, 0.07, 0.105), smoothstep(0.0, 26.0, away));
  vec2 toSeam = abs(fract(place / 2.0 + 0.5) - 0.5) * 2.0;
  float seam = 1.0 - smoothstep(0.0, 1.2 * metresPerPixel, min(toSeam.x, toSeam.y));
  colour *= 1.0 + 0.25 * seam * (1.0 - smoothstep(0.1, 0.4, metresPerPixel));
  float edge = 1.0 - smoothstep(0.0, 1.8 * metresPerPixel, abs(away - cannonRange));
  float inside = step(away, cannonRange) * pow(away / cannonRange, 6.0);
  pixel = vec4(colour + vec3(0.15, 0.45, 0.6) * (0.6 * edge + 0.16 * inside), 1);
}
#endif
