package dev.bustle.entities;

import dev.bustle.entities.store.Encoded;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An attachment's state in a snapshot: a copy in memory, or the bytes from a file. */
final class Attached {
  private final String name;
  private final Object state;
  private final @Nullable Attachment<Object> source;

  Attached(String name, Attachment<Object> source) {
    this.name = name;
    this.source = source;
    state = source.snapshot();
  }

  Attached(String name, Encoded bytes) {
    this.name = name;
    source = null;
    state = bytes;
  }

  Encoded encoded() {
    return source == null ? (Encoded) state : Encoded.of(name, source, state);
  }

  Object stateFor(Attachment<Object> target) {
    return target == source ? state : encoded().decode(name, target);
  }

  Optional<String> firstDifference(Attached other) {
    int at = Arrays.mismatch(encoded().bytes, other.encoded().bytes);
    Attachment<Object> judge = source != null ? source : other.source;
    if (at < 0) {
      return Optional.empty();
    }
    return Optional.of(
        judge == null
            ? "the stored states differ at byte " + at
            : judge.firstDifference(stateFor(judge), other.stateFor(judge)));
  }
}
