#include "/camera.glsl"
PASS vec2 place;

#ifdef VERTEX
void main() {
  place = corner() / 2.0 + 0.5;
  gl_Position = vec4(corner(), 0, 1);
}
#endif

#ifdef FRAGMENT
uniform sampler2D source;
uniform vec2 stride;  // in texels
out vec4 pixel;

void main() {
  vec2 along = stride / vec2(textureSize(source, 0));
  vec4 sum = vec4(0);
  for (int i = -6; i <= 6; i++) {
    sum += exp(float(-i * i) / 14.0) * vec4(texture(source, place + float(i) * along).rgb, 1);
  }
  pixel = sum / sum.a;
}
#endif
