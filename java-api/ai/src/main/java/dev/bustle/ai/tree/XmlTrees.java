package dev.bustle.ai.tree;

import static dev.bustle.ai.common.Place.quote;

import dev.bustle.ai.Key;
import dev.bustle.ai.common.Hints;
import dev.bustle.ai.common.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns elements into specs: the user's leaves, the built-in nodes, and subtrees. */
final class XmlTrees {
  private static final Set<String> NAMED_BY_ID =
      Set.of("Action", "Condition", "Control", "Decorator", "SubTree", "SubTreePlus");
  private static final Set<String> SHARING =
      Set.of("_autoremap", "__autoremap", "__shared_blackboard");
  private static final int MOST_NAMED = 50;

  private final XmlFiles files;
  private final Map<String, Spec> leaves = new HashMap<>();
  private final Map<String, Spec> finished = new HashMap<>();
  private final List<String> entered = new ArrayList<>();
  private final Map<String, Place> unknown = new LinkedHashMap<>();
  private int nodes;

  XmlTrees(XmlFiles files, List<Spec> leaves) {
    this.files = files;
    for (Spec leaf : leaves) {
      if (leaf.name.isEmpty() || this.leaves.put(leaf.name, leaf) != null) {
        throw new IllegalArgumentException(
            "XML finds a leaf by its name, and %s has none of its own. Rename it, or wrap it in subtree(name, ...)."
                .formatted(quote(leaf.label())));
      }
    }
  }

  Spec main(String id, Place place) {
    Spec root = tree(id, place, 1);
    if (!unknown.isEmpty()) {
      throw unknownNodes();
    }
    return root;
  }

  private Spec tree(String id, Place place, int depth) {
    Spec root = finished.get(id);
    if (root != null) {
      return root;
    }
    if (entered.contains(id)) {
      throw place.fault(
          "The subtrees form a cycle: %s -> %s. Remove one."
              .formatted(
                  String.join(" -> ", entered.subList(entered.indexOf(id), entered.size())), id));
    }
    Element tree = files.tree(id, place);
    if (tree.children().size() != 1) {
      throw tree.place()
          .fault(
              "The tree %s has %s top nodes. Give it one, such as a Sequence."
                  .formatted(quote(id), tree.children().size()));
    }
    entered.add(id);
    root = node(tree.children().get(0), null, depth);
    entered.remove(id);
    finished.put(id, root);
    return root;
  }

  private Spec node(Element element, @Nullable Kind parent, int depth) {
    Place place = element.place();
    TreeCompiler.checkDepth(depth, place);
    TreeCompiler.checkSize(++nodes, place);
    boolean byId = NAMED_BY_ID.contains(element.tag());
    String id = byId ? element.required("ID") : element.tag();
    Map<String, String> ports = portsOf(element);
    Kind builtIn = leaves.containsKey(id) ? null : XmlNodes.KINDS.get(id);
    boolean isSubtree = byId && element.tag().startsWith("SubTree");
    if (builtIn == null && !isSubtree && !leaves.containsKey(id) && !files.trees.containsKey(id)) {
      unknown.putIfAbsent(id, place);
    }
    List<Spec> children = new ArrayList<>();
    for (Element child : element.children()) {
      children.add(node(child, builtIn, depth + 1));
    }
    Spec spec;
    if (isSubtree && !leaves.containsKey(id)) {
      spec = subtree(id, ports, place, depth);
    } else if (builtIn != null) {
      spec = place.checking(() -> XmlNodes.make(id, ports, children, parent));
    } else if (leaves.containsKey(id)) {
      spec = leaf(leaves.get(id), ports, place);
    } else if (files.trees.containsKey(id)) {
      spec = subtree(id, ports, place, depth);
    } else {
      // A stand-in, so that every unknown node is found before the file is refused.
      return Spec.of(Kind.FAIL, 0, List.of());
    }
    if (!children.isEmpty() && !children.equals(spec.children)) {
      throw place.fault(quote(id) + " takes no children. Close it with />, or move them out.");
    }
    spec.name = element.attributes().getOrDefault("name", spec.name);
    spec.place = place;
    return spec;
  }

  private static Map<String, String> portsOf(Element element) {
    Map<String, String> ports = new LinkedHashMap<>(element.attributes());
    ports.keySet().removeAll(Set.of("ID", "name", "_description", "_uid", "_fullpath"));
    for (String port : ports.keySet()) {
      if (port.startsWith("_") && !SHARING.contains(port)) {
        throw element
            .place()
            .fault(
                "Scripts such as "
                    + quote(port)
                    + " are not supported. Use a condition or an action.");
      }
    }
    return ports;
  }

  private Spec subtree(String id, Map<String, String> ports, Place place, int depth) {
    Spec spec = Spec.subtree(id, tree(id, place, depth + 1), List.of(), List.of());
    for (String flag : SHARING) {
      spec.sharesAll |= place.checking(() -> XmlNodes.flag(ports, flag, false));
    }
    spec.bindings =
        new HashMap<>(spec.sharesAll ? Map.of() : files.defaults.getOrDefault(id, Map.of()));
    spec.bindings.putAll(ports);
    return spec;
  }

  private Spec leaf(Spec leaf, Map<String, String> ports, Place place) {
    List<String> known = leaf.keys.stream().map(Key::name).toList();
    for (String port : ports.keySet()) {
      if (!known.contains(port)) {
        throw place.fault(
            "The leaf %s declares no key %s. %s"
                .formatted(quote(leaf.name), quote(port), Hints.among(port, known, "keys")));
      }
    }
    Spec spec = leaf.copy();
    spec.bindings = new HashMap<>(leaf.bindings);
    spec.bindings.putAll(files.defaults.getOrDefault(leaf.name, Map.of()));
    spec.bindings.putAll(ports);
    return spec;
  }

  private IllegalArgumentException unknownNodes() {
    Map.Entry<String, Place> first = unknown.entrySet().iterator().next();
    Set<String> known = new TreeSet<>(leaves.keySet());
    known.addAll(files.trees.keySet());
    known.addAll(XmlNodes.KINDS.keySet());
    String others =
        unknown.entrySet().stream()
            .skip(1)
            .limit(MOST_NAMED)
            .map(node -> quote(node.getKey()) + " (line " + node.getValue().line() + ")")
            .collect(Collectors.joining(", "));
    String hint = Hints.among(first.getKey(), known, "nodes");
    return first
        .getValue()
        .fault(
            "The node %s is neither built in nor among the leaves given%s. Pass a leaf of each name, or replace the node.%s"
                .formatted(
                    quote(first.getKey()),
                    others.isEmpty() ? "" : ", and nor is " + others,
                    hint.startsWith("Did you mean") ? " " + hint : ""));
  }
}
