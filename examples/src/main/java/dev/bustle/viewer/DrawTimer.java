package dev.bustle.viewer;

import static org.lwjgl.opengl.GL33C.*;

/** Times drawing on the processor and on the graphics card, without waiting for the card. */
final class DrawTimer {
  final Average processor = new Average();
  final Average card = new Average();
  final Average frame = new Average();

  private final int query = glGenQueries();
  private boolean awaited;

  void time(float frameSeconds, Runnable drawing) {
    frame.add(frameSeconds * 1e3);
    if (awaited && glGetQueryObjecti(query, GL_QUERY_RESULT_AVAILABLE) == GL_TRUE) {
      card.add((double) glGetQueryObjecti64(query, GL_QUERY_RESULT) / 1e6);
      awaited = false;
    }
    if (!awaited) {
      glBeginQuery(GL_TIME_ELAPSED, query);
    }
    long start = System.nanoTime();
    drawing.run();
    processor.add((double) (System.nanoTime() - start) / 1e6);
    if (!awaited) {
      glEndQuery(GL_TIME_ELAPSED);
      awaited = true;
    }
  }
}
