#include "/camera.glsl"
#include "/light.glsl"
#include "/shadow.glsl"
PASS vec3 at;
PASS vec3 facing;
flat PASS vec4 paint;
flat PASS float triangle;

#ifdef VERTEX
in vec3 position;
in vec3 normal;
in vec4 colour;

void main() {
  at = position;
  facing = dot(normal, eye - position) < 0.0 && abs(normal.y) < 0.01 ? -normal : normal;
  facing.y = abs(facing.y);
  paint = colour;
  triangle = float(gl_VertexID / 3);
  gl_Position = camera * vec4(position, 1);
}
#endif

#ifdef FRAGMENT
uniform bool isFloor;
uniform bool tintTriangles;
uniform bool showDensity;
uniform vec4 highPaving;
uniform vec2 heights;  // the lowest floor, and the rise from there
uniform sampler2D density;
uniform vec4 densityBox;
out vec4 pixel;

// 1 within a share of each cell and 0 outside, fading to the mean as cells shrink on the screen.
float stripes(float x, float share) {
  float blur = fwidth(x);
  float sharp = clamp((share / 2.0 - abs(fract(x) - 0.5)) / blur + 0.5, 0.0, 1.0);
  return mix(sharp, share, smoothstep(0.15, 0.6, blur));
}

vec3 floorColour() {
  vec3 colour = mix(paint.rgb, highPaving.rgb, (at.y - heights.x) / heights.y);
  colour *= 0.9 + 0.1 * stripes(at.x, 0.96) * stripes(at.z, 0.96);
  if (tintTriangles) {
    colour *= 0.88 + 0.11 * cos(triangle * 2.4 + vec3(0, 2.1, 4.2));
  }
  if (showDensity) {
    float agents = texture(density, (at.xz - densityBox.xy) / densityBox.zw).r;
    vec3 heat = mix(vec3(0.12, 0.16, 0.3), vec3(0.15, 0.55, 0.75), smoothstep(0.0, 0.4, agents));
    heat = mix(heat, vec3(1.0, 0.85, 0.25), smoothstep(0.4, 1.5, agents));
    colour = mix(heat, vec3(0.95, 0.15, 0.1), smoothstep(1.5, 3.0, agents));
  }
  return colour;
}

vec3 sceneryColour(vec3 normal) {
  float height = at.y - heights.x;
  float along = dot(at.xz, vec2(normal.z, -normal.x));
  float window = stripes(along / 2.6, 0.42) * stripes((height - 0.25) / 3.0, 0.45);
  vec3 colour = mix(paint.rgb, vec3(0.27, 0.36, 0.48), paint.a < 0.9 ? window : 0.0);
  if (normal.y > 0.99 && height > 3.0) {
    colour *= 0.88 + 0.12 * stripes(dot(at.xz, vec2(1.4, 0.1)), 0.8);
  }
  return colour * (normal.y < 0.5 ? mix(0.8, 1.0, clamp(height / 1.2, 0.0, 1.0)) : 1.0);
}

void main() {
  vec3 normal = normalize(facing);
  vec3 surface = isFloor ? floorColour() : sceneryColour(normal);
  pixel = vec4(lit(surface, normal, sunlight(at, normal)), 1);
}
#endif
