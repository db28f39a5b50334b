#ifdef VERTEX
uniform mat4 sunView;
in vec3 position;

void main() {
  gl_Position = sunView * vec4(position, 1);
}
#endif

#ifdef FRAGMENT
void main() {}
#endif
