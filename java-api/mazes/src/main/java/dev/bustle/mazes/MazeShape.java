package dev.bustle.mazes;

/** The surface of every layer of a maze. */
public enum MazeShape {
  /** Four triangles. */
  TETRAHEDRON,
  /** Six squares. */
  CUBE,
  /** Eight triangles. */
  OCTAHEDRON,
  /** Twelve pentagons. */
  DODECAHEDRON,
  /** Twenty triangles. */
  ICOSAHEDRON,
  /**
   * A Fibonacci spiral of about as many nodes as the cube has, joined by Delaunay triangulation.
   */
  SPHERE
}
