// What Light.applyTo sets. It needs camera.glsl.
uniform vec3 toSun;
uniform vec4 sunColour;
uniform vec4 skyColour;
uniform vec4 hazeColour;
uniform float hazeDistance;

// Sunlight is 1 in the open and 0 in a shadow.
vec3 lit(vec3 surface, vec3 normal, float sunlight) {
  float towardsSun = dot(normal, toSun);
  vec3 sky = skyColour.rgb * (0.95 + 0.04 * normal.y + 0.1 * min(towardsSun, 0.0));
  return surface * (sky + sunColour.rgb * max(towardsSun, 0.0) * sunlight);
}

vec3 hazed(vec3 colour, vec3 place) {
  float depth = distance(place, eye) / hazeDistance;
  return mix(hazeColour.rgb, colour, exp(-depth * depth));
}
