// What ShadowMap.applyTo sets.
uniform sampler2DShadow shadows;
uniform mat4 sunView;
uniform float shadowTexel;

// The share of the sun that reaches a place on a surface.
float sunlight(vec3 place, vec3 normal) {
  vec3 seen = (sunView * vec4(place + normal * 2.5 * shadowTexel, 1)).xyz / 2.0 + 0.5;
  vec2 texel = 1.0 / vec2(textureSize(shadows, 0));
  float sum = 0.0;
  for (int i = 0; i < 4; i++) {
    vec2 offset = vec2(i & 1, i >> 1) - 0.5;
    sum += textureLod(shadows, seen + vec3(1.3 * offset * texel, 0), 0.0);
  }
  return sum / 4.0;
}
