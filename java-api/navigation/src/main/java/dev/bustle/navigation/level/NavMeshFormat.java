package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.mesh.MeshStore;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.support.InputFile;
import dev.bustle.support.StoredFormat;
import java.io.IOException;
import java.nio.file.Path;

/** Bustle's own {@code .navmesh} file: a finished mesh with its features. */
public final class NavMeshFormat {
  private static final StoredFormat FORMAT = new StoredFormat("BUSTLNAV", 1, "a saved level");

  /** Room for a level at the limit of triangles, with its edits. */
  private static final int MAX_MEGABYTES = 1024;

  /** What a file holds. */
  public record Content(boolean grid, TriangleMesh mesh) {}

  private NavMeshFormat() {}

  public static byte[] pack(Content content) {
    return FORMAT.pack(
        out -> {
          out.writeBoolean(content.grid);
          MeshStore.writeBase(out, content.mesh);
          MeshStore.writeEdits(out, content.mesh);
        });
  }

  public static Content unpack(byte[] bytes) throws IOException {
    return FORMAT.unpack(
        bytes,
        (in, version) ->
            new Content(in.readBoolean(), MeshStore.readEdits(in, MeshStore.readBase(in))));
  }

  public static Content read(Path file) {
    try {
      return unpack(InputFile.bytes(file, MAX_MEGABYTES));
    } catch (IOException e) {
      throw new LevelException(file, 0, String.valueOf(e.getMessage()), e);
    }
  }
}
