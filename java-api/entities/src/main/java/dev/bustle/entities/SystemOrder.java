package dev.bustle.entities;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Orders a group's members by their constraints, and otherwise as they were added. */
final class SystemOrder {
  private final Map<String, SystemHandle> members = new LinkedHashMap<>();
  private final Map<String, List<String>> earlier = new HashMap<>();
  private final Set<SystemHandle> ordered = new LinkedHashSet<>();
  private final List<String> path = new ArrayList<>();

  private SystemOrder() {}

  /** Names that are not members are passed over, as they may yet be added. */
  static List<SystemHandle> sort(List<SystemHandle> members) {
    SystemOrder order = new SystemOrder();
    for (SystemHandle member : members) {
      order.members.put(member.name(), member);
      order.earlierThan(member.name()).addAll(member.after);
      member.before.forEach(later -> order.earlierThan(later).add(member.name()));
    }
    order.members.keySet().forEach(order::place);
    return List.copyOf(order.ordered);
  }

  private List<String> earlierThan(String name) {
    return earlier.computeIfAbsent(name, unused -> new ArrayList<>());
  }

  private void place(String name) {
    SystemHandle member = members.get(name);
    if (member == null || ordered.contains(member)) {
      return;
    }
    int start = path.indexOf(name);
    path.add(name);
    if (start >= 0) {
      throw new IllegalArgumentException(
          "The systems would form a cycle: \"%s\". Drop one of those before(...) or after(...) calls."
              .formatted(String.join("\" after \"", path.subList(start, path.size()))));
    }
    earlierThan(name).forEach(this::place);
    path.remove(path.size() - 1);
    ordered.add(member);
  }
}
