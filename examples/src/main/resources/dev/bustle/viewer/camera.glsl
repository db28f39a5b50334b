// What Camera.applyTo sets.
uniform mat4 camera;
uniform vec3 eye;
uniform vec3 cameraRight;
uniform vec3 cameraUp;
uniform vec2 screenPixels;
uniform float pixelsPerPoint;
uniform float focalPixels;

#ifdef VERTEX
// The corner of a quad, from -1 to 1.
vec2 corner() {
  return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
#endif
