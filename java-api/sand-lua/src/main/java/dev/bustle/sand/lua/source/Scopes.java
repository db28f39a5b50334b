package dev.bustle.sand.lua.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The local variables in sight. One that an inner function assigns could carry state from call to
 * call, so it is <i>boxed</i>: kept in a table, whose writes can be undone.
 */
final class Scopes {
  /** A local is known by the position of the token that declares it. */
  private record Local(String name, int position, int function, @Nullable Local shadowed) {}

  private final BitSet boxed;
  private final Map<String, Local> visible = new HashMap<>();
  private final List<Local> declared = new ArrayList<>();
  private int function;

  /** Takes the locals that are known to need a box, and adds those that it finds. */
  Scopes(BitSet boxed) {
    this.boxed = boxed;
  }

  /** Returns what {@link #close} takes. */
  int open() {
    return declared.size();
  }

  void close(int opened) {
    while (declared.size() > opened) {
      Local local = declared.remove(declared.size() - 1);
      visible.compute(local.name, (name, hiding) -> local.shadowed);
    }
  }

  void enterFunction() {
    function++;
  }

  void leaveFunction() {
    function--;
  }

  /** Returns the statement that boxes the local, if it needs one. */
  String declare(String name, int position) {
    Local local = new Local(name, position, function, visible.get(name));
    visible.put(name, local);
    declared.add(local);
    return isBoxed(name) ? name + "={" + name + "=" + name + "};" : "";
  }

  void declareLabel(String name, int position) {
    declare("::" + name, position);
  }

  /** Returns the position of a label that has been passed and is in sight, or -1. */
  int labelPosition(String name) {
    Local label = visible.get("::" + name);
    return label == null ? -1 : label.position;
  }

  void noteAssignment(String name) {
    Local local = visible.get(name);
    if (local != null && local.function != function) {
      boxed.set(local.position);
    }
  }

  boolean isGlobal(String name) {
    return !visible.containsKey(name);
  }

  boolean isBoxed(String name) {
    Local local = visible.get(name);
    return local != null && boxed.get(local.position);
  }
}
