package dev.bustle.maze;

import dev.bustle.mazes.MazeAlgorithm;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.MazeShape;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.ui.Menu;
import dev.bustle.viewer.ui.Panel;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The first screen, which chooses a maze. */
final class SetupMenu {
  private static final List<String> SHAPES =
      List.of("Tetrahedron", "Cube", "Octahedron", "Dodecahedron", "Icosahedron", "Sphere");
  private static final List<String> ALGORITHMS =
      List.of("Depth-first", "Kruskal", "Prim", "Wilson");
  private static final List<String> DIFFICULTIES =
      List.of("Plain", "Sly", "Tricky", "Devious", "Fiendish");
  private static final int MOST_LAYERS = 8;
  private static final int LARGEST_SIZE = 12;

  private final Menu menu;
  private final Consumer<MazeSettings> changed;
  private MazeSettings settings;

  SetupMenu(Window window, MazeSettings first, Consumer<MazeSettings> changed, Runnable play) {
    this.changed = changed;
    settings = first;
    menu = new Menu(window, "Concentric mazes").atLeft();
    menu.subtitle(() -> Panel.format("Reach the centre, through %,d cells", settings.nodes()));
    menu.item("Play", play);
    List<MazeShape> shapes = List.of(MazeShape.values());
    List<MazeAlgorithm> algorithms = List.of(MazeAlgorithm.values());
    int hardest = DIFFICULTIES.size() - 1;
    choice("Shape", SHAPES, s -> shapes.indexOf(s.shape()), (s, i) -> s.withShape(shapes.get(i)));
    choice("Layers", counts(MOST_LAYERS), s -> s.layers() - 1, (s, i) -> s.withLayers(i + 1));
    choice("Size", counts(LARGEST_SIZE), s -> s.size() - 1, (s, i) -> s.withSize(i + 1));
    choice(
        "Algorithm",
        ALGORITHMS,
        s -> algorithms.indexOf(s.algorithm()),
        (s, i) -> s.withAlgorithm(algorithms.get(i)));
    choice(
        "Difficulty",
        DIFFICULTIES,
        s -> (int) Math.ceil(s.difficulty() * hardest),
        (s, i) -> s.withDifficulty((double) i / hardest));
    menu.item("Shuffle", this::shuffle).item("Quit", window::close);
  }

  void show() {
    menu.show();
  }

  /** Goes on to the next seed. */
  void shuffle() {
    change(settings.withSeed(settings.seed() + 1));
  }

  /** Brings a size or layers from the command line into the menu's range. */
  void open() {
    change(
        settings
            .withLayers(Math.min(MOST_LAYERS, settings.layers()))
            .withSize(Math.min(LARGEST_SIZE, settings.size())));
  }

  private void choice(
      String label,
      List<String> names,
      Function<MazeSettings, Integer> index,
      BiFunction<MazeSettings, Integer, MazeSettings> with) {
    menu.choice(
        label,
        names,
        () -> names.get(index.apply(settings)),
        name -> change(with.apply(settings, names.indexOf(name))));
  }

  private void change(MazeSettings next) {
    settings = next;
    changed.accept(next);
  }

  private static List<String> counts(int most) {
    return IntStream.rangeClosed(1, most).mapToObj(Integer::toString).toList();
  }
}
