package dev.bustle.ai.tree;

import dev.bustle.ai.Key;
import java.util.Arrays;

/** The entries that a leaf's keys stand for, or those of the root's blackboard. */
final class Ports {
  private final String owner;
  private final Key<?>[] keys;
  private final Entry[] entries;

  Ports(String owner, Key<?>[] keys, Entry[] entries) {
    this.owner = owner;
    this.keys = keys;
    this.entries = entries;
  }

  Entry entry(Key<?> key) {
    for (int i = 0; i < keys.length; i++) {
      if (keys[i].equals(key)) {
        return entries[i];
      }
    }
    throw new IllegalArgumentException(
        "%s has no key %s, only %s. List it after the lambda of the leaf that uses it, and share it with any subtree between."
            .formatted(owner, key, Arrays.toString(keys)));
  }
}
