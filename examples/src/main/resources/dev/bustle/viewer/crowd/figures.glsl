#include "/camera.glsl"
#include "/light.glsl"
#include "/shadow.glsl"
PASS vec3 shaded;

#ifdef VERTEX
uniform float seconds;
in vec3 position;
in vec3 normal;
in vec4 colour;  // see Figure
in vec3 place;
in vec2 heading;
in float radius;
in float speed;
in float index;
in vec4 shirt;

const vec3 SKINS[4] = vec3[](
    vec3(0.98, 0.8, 0.66), vec3(0.86, 0.64, 0.47), vec3(0.64, 0.44, 0.31), vec3(0.45, 0.3, 0.22));
const vec3 HAIRS[3] = vec3[](vec3(0.16, 0.13, 0.12), vec3(0.38, 0.25, 0.15), vec3(0.8, 0.64, 0.35));

mat2 turn(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

void main() {
  int who = int(index);
  float own = float(who * 37 % 101) / 101.0;
  // The stride follows the speed. The beat is fixed, as one that changed would make the legs jump.
  float stride = clamp(speed / (5.4 * radius), 0.0, 1.3);
  float phase = 6.2832 * (seconds * (0.9 + 0.2 * own) + 7.0 * own);
  float joint = colour.g * 8.0;
  mat2 swing = turn(0.45 * stride * sin(phase) * (colour.r * 255.0 - 127.0) / 127.0);

  vec3 posed = position;
  vec3 facing = normal;
  posed.yz = swing * (position.yz - vec2(joint, 0)) + vec2(joint, 0);
  facing.yz = swing * normal.yz;
  posed.y += 0.12 * stride * (cos(2.0 * phase) - 1.0);
  posed.z += 0.04 * stride * posed.y;
  posed.y *= 0.94 + 0.1 * own;

  vec2 ahead = dot(heading, heading) > 0.0 ? heading : turn(index)[0];
  mat2 yaw = mat2(ahead.y, -ahead.x, ahead);
  posed.xz = yaw * posed.xz;
  facing.xz = yaw * facing.xz;

  vec3 trousers = mix(vec3(0.16, 0.19, 0.27), shirt.rgb, 0.3);
  vec3 wears[4] = vec3[](shirt.rgb, trousers, SKINS[who % 4], HAIRS[who % 3]);
  vec3 at = place + posed * radius;
  float sun = sunlight(place + vec3(0, 4.0 * radius, 0), vec3(0, 1, 0));
  shaded = 1.12 * lit(wears[int(colour.b * 255.0 + 0.5)], facing, sun);
  gl_Position = camera * vec4(at, 1);
}
#endif

#ifdef FRAGMENT
out vec4 pixel;

void main() {
  pixel = vec4(shaded, 1);
}
#endif
