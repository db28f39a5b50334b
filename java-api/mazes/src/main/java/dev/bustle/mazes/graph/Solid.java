package dev.bustle.mazes.graph;

import dev.bustle.mazes.MazeShape;
import dev.bustle.mazes.MazeVector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A Platonic solid, worked out from its vertices alone. */
record Solid(List<Face> faces) {
  private static final double PHI = (1 + StrictMath.sqrt(5)) / 2;
  private static final double TOLERANCE = 1e-9;

  /** A face, with its corners clockwise from outside. Side i runs from corner i to the next. */
  record Face(List<MazeVector> corners, MazeVector normal) {
    MazeVector corner(int index) {
      return corners.get(index % corners.size());
    }

    MazeVector centre() {
      return normal.times(normal.dot(corner(0)));
    }

    MazeVector north() {
      return corner(0).minus(centre()).unit();
    }

    MazeVector east() {
      return north().cross(normal);
    }
  }

  /** One side of one face. */
  record Side(int face, int index) {}

  static Solid of(MazeShape shape) {
    return hull(
        switch (shape) {
          case TETRAHEDRON ->
              images(1, 1, 1).stream().filter(v -> v.x() * v.y() * v.z() > 0).toList();
          case CUBE -> images(1, 1, 1);
          case OCTAHEDRON -> images(1, 0, 0);
          case DODECAHEDRON -> {
            List<MazeVector> vertices = new ArrayList<>(images(1, 1, 1));
            vertices.addAll(images(0, 1 / PHI, PHI));
            yield vertices;
          }
          case ICOSAHEDRON -> images(0, 1, PHI);
          case SPHERE -> throw new IllegalArgumentException("A sphere has no vertices.");
        });
  }

  int sides() {
    return faces.get(0).corners().size();
  }

  /** Returns how far a face is from the centre, for each metre from its middle to a side. */
  double depthPerInradius() {
    Face face = faces.get(0);
    MazeVector midSide = face.corner(0).towards(face.corner(1), 0.5);
    return face.centre().length() / midSide.minus(face.centre()).length();
  }

  /** Returns the side that shares an edge with the given one, and runs the other way. */
  Side across(int face, int side) {
    MazeVector from = faces.get(face).corner(side);
    MazeVector to = faces.get(face).corner(side + 1);
    for (int other = 0; ; other++) {
      int index = faces.get(other).corners().indexOf(to);
      if (index >= 0 && faces.get(other).corner(index + 1).equals(from)) {
        return new Side(other, index);
      }
    }
  }

  /** Returns a point under every change of signs and every rotation of the axes. */
  private static List<MazeVector> images(double x, double y, double z) {
    List<MazeVector> images = new ArrayList<>();
    for (int signs = 0; signs < 8; signs++) {
      double a = (signs & 1) == 0 ? x : 0 - x;
      double b = (signs & 2) == 0 ? y : 0 - y;
      double c = (signs & 4) == 0 ? z : 0 - z;
      images.add(new MazeVector(a, b, c));
      images.add(new MazeVector(b, c, a));
      images.add(new MazeVector(c, a, b));
    }
    return images.stream().distinct().toList();
  }

  /** A face is a plane through three vertices with no vertex beyond it. */
  private static Solid hull(List<MazeVector> vertices) {
    List<Face> faces = new ArrayList<>();
    for (int i = 0; i < vertices.size(); i++) {
      MazeVector a = vertices.get(i);
      for (int j = i + 1; j < vertices.size(); j++) {
        for (int k = j + 1; k < vertices.size(); k++) {
          MazeVector across = vertices.get(j).minus(a).cross(vertices.get(k).minus(a)).unit();
          MazeVector normal = across.dot(a) < 0 ? across.times(-1) : across;
          if (vertices.stream().allMatch(v -> v.minus(a).dot(normal) < TOLERANCE)
              && faces.stream().allMatch(face -> face.normal().dot(normal) < 1 - TOLERANCE)) {
            faces.add(faceThrough(a, normal, vertices));
          }
        }
      }
    }
    return new Solid(faces);
  }

  private static Face faceThrough(MazeVector first, MazeVector normal, List<MazeVector> vertices) {
    Face axes = new Face(List.of(first), normal);
    // The offset keeps the corner that lies due south from the jump in the angle.
    Comparator<MazeVector> clockwise =
        Comparator.comparingDouble(
            v -> StrictMath.atan2(v.dot(axes.east()) + TOLERANCE, v.dot(axes.north())));
    return new Face(
        vertices.stream()
            .filter(v -> v.minus(first).dot(normal) > -TOLERANCE)
            .sorted(clockwise)
            .toList(),
        normal);
  }
}
