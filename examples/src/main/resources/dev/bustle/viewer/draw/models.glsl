#include "/camera.glsl"
#include "/light.glsl"
PASS vec3 at;
PASS vec3 facing;
PASS vec4 surface;
PASS float shine;

#ifdef VERTEX
uniform mat4 transform;
in vec3 position;
in vec3 normal;
in vec4 colour;
in vec3 place;
in vec3 forward;
in float size;
in vec4 tint;

void main() {
  vec3 ahead = normalize(forward + vec3(0, 0, 1e-12));
  vec3 side = normalize(vec3(ahead.z + 1e-6, 0, -ahead.x));
  mat3 turn = mat3(side, cross(ahead, side), ahead);
  at = (transform * vec4(place + turn * position * size, 1)).xyz;
  facing = mat3(transform) * turn * normal;
  surface = vec4(colour.rgb, 1) * tint;
  shine = 1.0 - colour.a;
  gl_Position = camera * vec4(at, 1);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
  vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
  vec3 shaded = mix(lit(surface.rgb, normal, 1.0), surface.rgb, shine);
  pixel = vec4(hazed(shaded, at), 1) * surface.a;
}
#endif
