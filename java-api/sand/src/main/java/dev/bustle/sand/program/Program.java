package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The rule program of a set of materials. Immutable.
 *
 * <p>A material has a <i>number</i>, which users see, and a <i>code</i>, which the grid holds.
 * Codes rise with density, and static materials come last, so comparing two bytes says which cell
 * sinks.
 */
public final class Program {
  private final Names names;
  private final List<Behaviour> byCode;
  private final List<CodeSet> sets;
  private final int period;
  private final int planes;

  private Program(Names names, List<Behaviour> byCode, int reach) {
    this.names = names;
    this.byCode = byCode;
    sets = names.sets();
    period = 2 * reach + 1;
    planes = byCode.stream().mapToInt(Program::planesOf).reduce(0, (a, b) -> a | b);
  }

  /**
   * Compiles materials, given by number with air first.
   *
   * @throws Fault if one names a material that is not there, or breaks a limit
   */
  public static Program compile(List<Definition> definitions) {
    Names names = new Names(definitions);
    Behaviour[] byCode = new Behaviour[definitions.size()];
    int reach = 1;
    for (int number = 0; number < byCode.length; number++) {
      MaterialCompiler compiler = new MaterialCompiler(names, definitions.get(number), number);
      byCode[names.codeOf(number)] = compiler.compile();
      reach = Math.max(reach, compiler.reach());
    }
    return new Program(names, List.of(byCode), reach);
  }

  /** Returns the materials by code. */
  public List<Behaviour> materials() {
    return byCode;
  }

  public Behaviour material(int code) {
    return byCode.get(code);
  }

  public List<CodeSet> sets() {
    return sets;
  }

  public CodeSet set(int index) {
    return sets.get(index);
  }

  /** Returns the numberings that rules use. The first is the users' own. */
  public List<Numbering> numberings() {
    return names.numberings();
  }

  /** Returns the length of the lookup table, with its numberings. */
  public int lookupWords() {
    return SAND_LOOKUP_WORDS + (numberings().size() - 1) * SAND_NUMBERING_WORDS;
  }

  /** Returns how far apart the lattice's cells run: twice the longest reach, plus one. */
  public int period() {
    return period;
  }

  /** Returns a bit for each of {@code SAND_START} and the data planes that the materials need. */
  public int planes() {
    return planes;
  }

  public int air() {
    return codeOf(0);
  }

  public int codeOf(int number) {
    return names.codeOf(number);
  }

  /** Returns the number of the material of a name, or -1. */
  public int numberNamed(String name) {
    return names.numberNamed(name);
  }

  private static int planesOf(Behaviour material) {
    Look look = material.definition().look();
    int fade = look.color() == look.secondColor() ? 0 : 1 << (SAND_DATA + SAND_FADE);
    int start = material.definition().script() == null ? 0 : 1 << SAND_START;
    return Stream.of(material.lockstep(), material.lattice())
        .filter(Objects::nonNull)
        .flatMap(Node::all)
        .mapToInt(Program::planeOf)
        .reduce(fade | start, (a, b) -> a | b);
  }

  private static int planeOf(Node node) {
    return switch (node.op()) {
      case SAND_SET, SAND_INCREASE, SAND_PROPERTY -> 1 << (SAND_DATA + node.b());
      default -> node.readsStart() ? 1 << SAND_START : 0;
    };
  }
}
