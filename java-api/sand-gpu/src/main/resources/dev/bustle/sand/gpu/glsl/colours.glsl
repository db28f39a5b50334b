// A thread colours a cell: fade, hue, grain, then opacity over the colour of air.
layout(local_size_x = 64) in;

layout(rgba8, binding = 0) writeonly uniform image2D picture;

ivec4 channels(int pixel) { return ivec4(pixel) >> ivec4(0, 8, 16, 24) & 255; }

// Turns a property's 0 to 100 into 0 to 256.
int share(int plane, int at) { return read(plane, at) * 656 >> 8; }

ivec3 blend(ivec3 from, ivec3 to, int part) { return from * (256 - part) + to * part >> 8; }

ivec3 shade(ivec3 colour, int grain, int noise) {
  return noise < 128
      ? blend(colour, ivec3(0), grain * noise >> 7)
      : blend(colour, ivec3(255), grain * (noise - 128) >> 8);
}

ivec3 turnHue(ivec3 c, int part) {
  int most = max(c.r, max(c.g, c.b));
  int gap = most - min(c.r, min(c.g, c.b));
  int hue = c.r == most ? c.g - c.b + 6 * gap
      : c.g == most ? c.b - c.r + 2 * gap : c.r - c.g + 4 * gap;
  ivec3 angle = (hue + (6 * gap * part >> 8) + ivec3(5, 3, 1) * gap) % max(6 * gap, 1);
  return most - clamp(min(angle, 4 * gap - angle), 0, gap);
}

void main() {
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  if (cell.x >= WIDTH) {
    return;
  }
  int at = indexOf(cell.x, cell.y);
  ivec4 first = channels(tables[SAND_COLOUR_OF + codeAt(at)]);
  ivec4 second = channels(tables[SAND_FADED_OF + codeAt(at)]);
  ivec3 colour = first.rgb;
  int glow = second.a;
#if FADE > 0
  colour = blend(colour, second.rgb, share(FADE, at));
#endif
#if HUE > 0
  colour = turnHue(colour, share(HUE, at));
#endif
  colour = shade(colour, first.a, int(hash(uint(at)) >> 24));
#if OPACITY > 0
  colour = blend(channels(tables[SAND_COLOUR_OF + AIR]).rgb, colour, share(OPACITY, at));
  glow = glow * share(OPACITY, at) >> 8;
#endif
  imageStore(picture, cell, vec4(colour, glow) / 255.0);
}
