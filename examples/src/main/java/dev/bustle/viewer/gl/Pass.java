package dev.bustle.viewer.gl;

import static org.lwjgl.opengl.GL33C.*;

/** How a batch meets what is already drawn. Blended shaders give premultiplied colours. */
public enum Pass {
  /** Hides, and is hidden. */
  SOLID,
  /** Is blended and hidden, and hides nothing. */
  SHEER,
  /** Is blended over everything. */
  FLAT;

  void apply() {
    enable(GL_DEPTH_TEST, this != FLAT);
    enable(GL_BLEND, this != SOLID);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(this == SOLID);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  private static void enable(int feature, boolean on) {
    if (on) {
      glEnable(feature);
    } else {
      glDisable(feature);
    }
  }
}
