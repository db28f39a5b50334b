#include "/camera.glsl"
PASS vec3 texel;
flat PASS vec4 tint;

#ifdef VERTEX
in vec3 place;
in vec3 sizeAndAngle;
in vec2 layerAndCover;
in vec4 colour;

void main() {
  float c = cos(sizeAndAngle.z);
  float s = sin(sizeAndAngle.z);
  vec2 offset = mat2(c, s, -s, c) * (corner() * sizeAndAngle.xy / 2.0);
  gl_Position = camera * vec4(place + cameraRight * offset.x + cameraUp * offset.y, 1);
  texel = vec3(corner() / 2.0 + 0.5, layerAndCover.x);
  tint = vec4(colour.rgb, layerAndCover.y) * colour.a;
}
#endif

#ifdef FRAGMENT
uniform sampler2DArray atlas;
out vec4 pixel;

void main() {
  pixel = texture(atlas, texel) * tint;
}
#endif
