package dev.bustle.ai.common;

import dev.bustle.support.Hashes;
import java.util.stream.Stream;

/**
 * How a tree or a machine lays out an agent's state. All zeros is a new agent.
 *
 * @param fingerprint differs between definitions whose words mean different things, and is never 0.
 *     Saved worlds hold it, so what goes into it must not change between releases.
 */
public record Shape(String name, int words, int fingerprint) {
  public static Shape of(String name, int words, Stream<String> structure) {
    long hash = Hashes.mix(words, name.hashCode());
    hash = structure.mapToLong(String::hashCode).reduce(hash, Hashes::mix);
    return new Shape(name, words, (int) hash | 1);
  }
}
