package dev.bustle.scenarios;

import dev.bustle.navigation.NavMesh;
import dev.bustle.support.Hashes;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The floor that the variants of a scenario share. It travels as its mesh's bytes, once. */
final class Level implements Serializable {
  private static final long serialVersionUID = 1;

  private final transient Floor floor;
  private transient @Nullable Long fingerprint;

  Level(NavMesh mesh) {
    floor = new Floor(mesh);
  }

  Floor floor() {
    return floor;
  }

  synchronized long fingerprint() {
    if (fingerprint == null) {
      fingerprint = Hashes.mix(0, floor.mesh().toBytes());
    }
    return fingerprint;
  }

  private Object writeReplace() {
    return new Parcel(floor.mesh().toBytes());
  }

  @SuppressWarnings("ArrayRecordComponent") // It lives only in a stream.
  private record Parcel(byte[] mesh) implements Serializable {
    private Object readResolve() {
      return new Level(NavMesh.fromBytes(mesh));
    }
  }
}
