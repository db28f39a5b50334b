package dev.bustle.ai.tree;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names on one blackboard: the root's, or one use of a subtree. */
final class Scope {
  private final @Nullable Scope outer;
  private final Map<String, String> bindings;
  private final boolean sharesAll;
  final Map<String, Entry> entries = new HashMap<>();

  Scope(@Nullable Scope outer, Map<String, String> bindings, boolean sharesAll) {
    this.outer = outer;
    this.bindings = bindings;
    this.sharesAll = sharesAll;
  }

  /** Returns the entry that a port's text names in braces, or null for a constant. */
  static @Nullable String reference(String port, String text) {
    String stripped = text.strip();
    if (stripped.equals("{=}") || stripped.equals("=")) {
      return port;
    }
    boolean braced = stripped.length() > 2 && stripped.startsWith("{") && stripped.endsWith("}");
    return braced ? stripped.substring(1, stripped.length() - 1).strip() : null;
  }

  /** As in BehaviorTree.CPP, "@name" is the root's entry, and "_name" is never shared unasked. */
  Entry entry(String name) {
    if (name.startsWith("@")) {
      return outer == null ? own(name.substring(1), null) : outer.entry(name);
    }
    String bound = bindings.get(name);
    String mapped = bound == null ? null : reference(name, bound);
    if (outer != null && mapped != null) {
      return outer.entry(mapped);
    }
    if (outer != null && bound == null && sharesAll && !name.startsWith("_")) {
      return outer.entry(name);
    }
    return own(name, bound);
  }

  private Entry own(String name, @Nullable String literal) {
    return entries.computeIfAbsent(name, unused -> new Entry(name, literal));
  }
}
