package dev.bustle.polarity.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The nine levels, in the menu's order. Recordings store their numbers, so a new one goes last. */
public enum Level {
  PATROLS("patrols", "First Light", "Patrols"),
  FUZZY_1("fuzzy-1", "Wasp Belt", "Fuzzy rules I"),
  FUZZY_2("fuzzy-2", "Turncoats", "Fuzzy rules II"),
  MACHINE_1("machine-1", "The Lists", "State machine I"),
  MACHINE_2("machine-2", "Broadside", "State machine II"),
  MACHINE_3("machine-3", "Smugglers' Run", "Nested machine"),
  FLOCK("flock", "Murmuration", "Flock"),
  BOSS("boss", "The Warden", "Behaviour tree"),
  FINALE("finale", "Convergence", "All by turns");

  private final String id;
  private final String title;
  private final String technique;

  Level(String id, String title, String technique) {
    this.id = id;
    this.title = title;
    this.technique = technique;
  }

  /** Finds a level by its id or its number, in any letter case. */
  public static Optional<Level> named(String name) {
    return Stream.of(values())
        .filter(level -> level.id.equalsIgnoreCase(name) || name.equals("" + level.number()))
        .findFirst();
  }

  public static Optional<Level> numbered(int number) {
    return number < 1 ? Optional.empty() : Stream.of(values()).skip(number - 1L).findFirst();
  }

  public static List<String> ids() {
    return Stream.of(values()).map(Level::id).toList();
  }

  /** Returns its name on the command line and in recordings. */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  /** Returns what moves its enemies. */
  public String technique() {
    return technique;
  }

  /** Counts from 1. */
  public int number() {
    return List.of(values()).indexOf(this) + 1;
  }

  public Optional<Level> next() {
    return numbered(number() + 1);
  }
}
