package dev.bustle.baking.obj;

import dev.bustle.baking.recast.Geometry;
import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.level.Words;
import dev.bustle.navigation.mesh.Limits;
import java.util.Arrays;
import java.util.Iterator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the vertices and faces of a Wavefront {@code .obj} file, in doubles. */
public final class ObjFormat {
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]++");
  private static final int MAX_CORNERS = 10_000;

  private final IntStream.Builder indices = IntStream.builder();
  private double[] xyz = new double[48];
  private int vertexCount;
  private int triangleCount;
  private int line;

  private ObjFormat() {}

  public static Geometry read(String text) {
    ObjFormat format = new ObjFormat();
    StringBuilder statement = new StringBuilder();
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      format.line++;
      String next = lines.next();
      String code = (next.contains("#") ? next.substring(0, next.indexOf('#')) : next).strip();
      if (code.endsWith("\\") && lines.hasNext()) {
        statement.append(code, 0, code.length() - 1).append(' ');
      } else {
        format.statement(statement.append(code));
        statement.setLength(0);
      }
    }
    if (format.triangleCount == 0) {
      throw new LevelException(
          "The file has no faces, which are lines like \"f 1 2 3\". Export the level as a mesh.");
    }
    return new Geometry(
        Arrays.copyOf(format.xyz, 3 * format.vertexCount), format.indices.build().toArray());
  }

  private void statement(CharSequence text) {
    String[] words =
        SPACE
            .splitAsStream(text)
            .filter(word -> !word.isEmpty())
            .limit(MAX_CORNERS + 2)
            .toArray(String[]::new);
    if (words.length > 0 && words[0].equalsIgnoreCase("v")) {
      vertex(words);
    } else if (words.length > 0 && words[0].equalsIgnoreCase("f")) {
      face(words);
    }
  }

  private void vertex(String[] words) {
    if (words.length < 4) {
      throw new LevelException(line, "The vertex lacks a coordinate. Write it like \"v 1.5 0 2\".");
    }
    if (3 * vertexCount == xyz.length) {
      xyz = Arrays.copyOf(xyz, 2 * xyz.length);
    }
    for (int axis = 0; axis < 3; axis++) {
      xyz[3 * vertexCount + axis] = Words.parseNumber(words[1 + axis], "a coordinate", line);
    }
    vertexCount++;
  }

  private void face(String[] words) {
    if (words.length < 4 || words.length > MAX_CORNERS + 1) {
      throw new LevelException(
          line, "A face needs 3 to 10,000 corners. Export the level again, as triangles.");
    }
    int[] corners = Arrays.stream(words).skip(1).mapToInt(this::corner).toArray();
    triangleCount += corners.length - 2;
    Limits.checkTriangles(triangleCount);
    Faces.triangulate(xyz, corners, indices);
  }

  /** A negative number counts back from the latest vertex. */
  private int corner(String word) {
    String first = word.contains("/") ? word.substring(0, word.indexOf('/')) : word;
    int number = Words.parseInteger(first, "a vertex number", line);
    if (number == 0 || number > vertexCount || number < -vertexCount) {
      throw new LevelException(
          line,
          "The face uses vertex %s, but %s come before it. Count them from 1."
              .formatted(number, vertexCount));
    }
    return number > 0 ? number - 1 : vertexCount + number;
  }
}
