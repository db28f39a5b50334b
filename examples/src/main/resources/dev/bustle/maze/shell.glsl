// One layer of a maze. A corner whose alpha is under 1 shines by itself.
#include "/camera.glsl"
PASS vec3 at;
PASS vec3 daylit;
PASS vec3 surface;

#ifdef VERTEX
uniform vec4 rim;
in vec3 position;
in vec3 normal;
in vec4 colour;

void main() {
  vec3 toEye = normalize(eye - position);
  vec3 toLamp = normalize(cross(cameraRight, cameraUp) + 0.75 * cameraUp - 0.55 * cameraRight);
  float light = 0.42 + 0.56 * max(dot(normal, toLamp), 0.0);
  // The far rim of the layer sinks into its own colour, which shows its roundness.
  float grazing = 1.0 - clamp(dot(normalize(position), toEye), 0.0, 1.0);
  vec3 lit = colour.rgb * light * mix(vec3(1), 0.75 * rim.rgb, 0.7 * grazing * grazing);
  daylit = mix(colour.rgb, lit, colour.a);
  surface = colour.rgb * colour.a;
  at = position;
  gl_Position = camera * vec4(position, 1);
}
#endif

#ifdef FRAGMENT
uniform vec3 lantern;
uniform float hole;
out vec4 pixel;

void main() {
  float away = distance(at, lantern);
  if (away < hole) {
    discard;
  }
  vec3 warmth = vec3(1.0, 0.78, 0.42) * (0.3 * surface + 0.2) / (0.7 + 1.1 * away * away);
  float burn = min(1.0, 3.0 * hole) * (1.0 - smoothstep(0.0, 0.45, away - hole));
  pixel = vec4(mix(daylit + warmth, vec3(1.0, 0.95, 0.85), burn), 1);
}
#endif
