package dev.bustle.ai.tree;

import static dev.bustle.ai.common.Place.quote;

import dev.bustle.ai.AiFileException;
import dev.bustle.ai.common.Hints;
import dev.bustle.ai.common.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The trees of a BehaviorTree.CPP file and of all that it includes. */
public final class XmlFiles {
  private static final int MAX_FILES = 500;
  private static final int MAX_PORTS = 200;
  private static final int MAX_CHARACTERS = (4 * Place.MAX_MEGABYTES) << 20;

  final Map<String, Element> trees = new LinkedHashMap<>();

  /** The default of each port, by the node or subtree that the editor's model gives it for. */
  final Map<String, Map<String, String>> defaults = new LinkedHashMap<>();

  private final Set<Path> read = new HashSet<>();
  private final List<Path> including = new ArrayList<>();
  private final Element root;
  private int characters;

  /** Reads a file. */
  public XmlFiles(Path file) {
    root = Element.parse(Place.read(file), Place.of(file));
    if (Files.isRegularFile(file)) {
      including.add(real(file, root.place()));
    }
    collect(root, file);
  }

  /** Reads text, which can include nothing. */
  public XmlFiles(String xml) {
    root = Element.parse(xml, Place.TEXT);
    collect(root, null);
  }

  /** Compiles the tree of this name, or else the main one. */
  public Tree compile(@Nullable String wanted, List<Spec> leaves) {
    String id = wanted == null ? mainTree() : wanted;
    return TreeCompiler.compile(id, new XmlTrees(this, leaves).main(id, root.place()));
  }

  Element tree(String id, Place place) {
    Element tree = trees.get(id);
    if (tree == null) {
      throw place.fault(
          "There is no tree " + quote(id) + ". " + Hints.among(id, trees.keySet(), "trees"));
    }
    return tree;
  }

  private String mainTree() {
    if (root.attributes().containsKey("main_tree_to_execute")) {
      return root.required("main_tree_to_execute");
    }
    List<String> own =
        root.children().stream()
            .filter(e -> e.tag().equals("BehaviorTree"))
            .map(XmlFiles::idOf)
            .toList();
    List<String> candidates = own.isEmpty() ? List.copyOf(trees.keySet()) : own;
    if (candidates.isEmpty()) {
      throw root.place().fault("The file has no tree. Add a BehaviorTree element.");
    }
    Set<String> used = new HashSet<>();
    trees.values().forEach(tree -> tree.children().forEach(node -> addIds(node, used)));
    List<String> tops = candidates.stream().filter(id -> !used.contains(id)).toList();
    if (candidates.size() > 1 && tops.size() != 1) {
      throw root.place()
          .fault(
              "Several trees could be the main one. Add main_tree_to_execute to the root, or name one when loading.");
    }
    return candidates.size() == 1 ? candidates.get(0) : tops.get(0);
  }

  private static void addIds(Element node, Set<String> ids) {
    ids.add(node.attributes().getOrDefault("ID", node.tag()));
    node.children().forEach(child -> addIds(child, ids));
  }

  private static String idOf(Element tree) {
    return tree.attributes().getOrDefault("ID", "BehaviorTree").strip();
  }

  private void collect(Element document, @Nullable Path file) {
    if (!document.tag().equals("root")) {
      throw document
          .place()
          .fault("The top element is " + quote(document.tag()) + ". Wrap the trees in <root>.");
    }
    String format = document.attributes().getOrDefault("BTCPP_format", "4").strip();
    if (!format.matches("[34]")) {
      throw document
          .place()
          .fault("BTCPP_format is " + quote(format) + ". Save it in format 3 or 4.");
    }
    for (Element element : document.children()) {
      switch (element.tag()) {
        case "include" -> include(element, file);
        case "BehaviorTree" -> define(element);
        case "TreeNodesModel" -> element.children().forEach(this::noteDefaults);
        default ->
            throw element
                .place()
                .fault(
                    quote(element.tag())
                        + " cannot stand in the root. Put nodes inside a BehaviorTree element.");
      }
    }
  }

  private void define(Element tree) {
    Element earlier = trees.putIfAbsent(idOf(tree), tree);
    if (earlier != null) {
      throw tree.place()
          .fault(
              "The tree %s is already defined in %s, line %s. Rename one."
                  .formatted(quote(idOf(tree)), earlier.place().file(), earlier.place().line()));
    }
  }

  private void noteDefaults(Element model) {
    if (model.children().size() > MAX_PORTS) {
      throw model.place().fault("This model has over " + MAX_PORTS + " ports. Split the node.");
    }
    defaults.remove(model.attributes().getOrDefault("ID", "").strip());
    for (Element port : model.children()) {
      String value = port.attributes().getOrDefault("default", "");
      if (!value.isEmpty()) {
        defaults
            .computeIfAbsent(model.required("ID"), id -> new LinkedHashMap<>())
            .put(port.required("name"), value);
      }
    }
  }

  private void include(Element include, @Nullable Path from) {
    Place place = include.place();
    if (from == null || include.attributes().containsKey("ros_pkg")) {
      throw place.fault(
          "An include is found only by its path from a file. Load a file, and use no ros_pkg.");
    }
    Path file =
        place.checking(() -> from.resolveSibling(include.required("path").replace('\\', '/')));
    Path real = real(file, place);
    if (including.contains(real)) {
      List<String> cycle =
          including.stream().skip(including.indexOf(real)).map(p -> "" + p.getFileName()).toList();
      throw place.fault(
          "The includes form a cycle: %s -> %s. Remove one."
              .formatted(String.join(" -> ", cycle), real.getFileName()));
    }
    if (!read.add(real)) {
      return;
    }
    String xml = Place.read(file);
    characters += xml.length();
    if (read.size() > MAX_FILES || characters > MAX_CHARACTERS) {
      throw place.fault(
          "The includes pass %s files or %s MB. Use fewer."
              .formatted(MAX_FILES, MAX_CHARACTERS >> 20));
    }
    including.add(real);
    collect(Element.parse(xml, Place.of(file)), file);
    including.remove(real);
  }

  /** A pipe or a device could keep the reader waiting for ever. */
  private static Path real(Path file, Place place) {
    String problem = "There is no file " + file + ". Give a path from the including file's folder.";
    try {
      if (Files.isRegularFile(file)) {
        return file.toRealPath();
      }
    } catch (IOException e) {
      throw new AiFileException(place.file(), place.line(), problem, e);
    }
    throw place.fault(problem);
  }
}
