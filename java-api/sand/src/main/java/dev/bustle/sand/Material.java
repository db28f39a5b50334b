package dev.bustle.sand;

import dev.bustle.sand.program.Change;
import dev.bustle.sand.program.Definition;
import dev.bustle.sand.program.Look;
import dev.bustle.sand.program.Script;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a kind of cell looks and behaves. Immutable.
 *
 * <pre>{@code
 * Material lava = Material.named("lava").withColor(0xFF5A14).withGlow(1)
 *     .withMovement(Movement.LIQUID).withDensity(2600)
 *     .withReaction(Reaction.with("water").turningOtherInto("steam"))
 *     .withLifetime(900, "stone");
 * }</pre>
 */
public final class Material {
  /** The most characters in a name. */
  public static final int MAX_NAME_LENGTH = 64;

  /** Empty space. A material of this name replaces it, but its movement is always air's. */
  public static final Material AIR = named(Definition.AIR).withColor(0x10141C).withDensity(1.2);

  private final String name;
  private final Parts parts;

  /** Changed only before a material takes it. */
  private static final class Parts {
    int color = 0x808080;
    @Nullable Integer secondColor;
    double grain;
    double glow;
    Movement movement = Movement.STATIC;
    @Nullable Double density;
    double viscosity;
    List<Change> reactions = List.of();
    @Nullable Change decay;
    Rule rule = Rule.NOTHING;
    List<String> numbering = List.of();
    @Nullable Script script;

    Parts copy() {
      Parts copy = new Parts();
      copy.color = color;
      copy.secondColor = secondColor;
      copy.grain = grain;
      copy.glow = glow;
      copy.movement = movement;
      copy.density = density;
      copy.viscosity = viscosity;
      copy.reactions = reactions;
      copy.decay = decay;
      copy.rule = rule;
      copy.numbering = numbering;
      copy.script = script;
      return copy;
    }
  }

  private Material(String name, Parts parts) {
    this.name = name;
    this.parts = parts;
  }

  /**
   * Returns a grey material that does nothing. Its name has 1 to 64 characters on one line. Names
   * are compared without regard to case or the space around them.
   */
  public static Material named(String name) {
    String stripped = name.strip();
    if (stripped.isEmpty()
        || stripped.length() > MAX_NAME_LENGTH
        || stripped.chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException(
          "That material's name cannot be used. Give 1 to %s characters on one line."
              .formatted(MAX_NAME_LENGTH));
    }
    return new Material(stripped, new Parts());
  }

  /** Sets the colour, as 0xRRGGBB. */
  public Material withColor(int rgb) {
    return with(next -> next.color = Limits.color(rgb));
  }

  /**
   * Sets a second colour, as 0xRRGGBB. Each cell has a blend of the two, by its {@link
   * Property#COLOR_FADE}, which costs a byte a cell.
   */
  public Material withSecondColor(int rgb) {
    return with(next -> next.secondColor = Limits.color(rgb));
  }

  /** Sets how much brightness varies from place to place, from 0 to 1. Sand suits 0.15. */
  public Material withGrain(double grain) {
    return with(next -> next.grain = Limits.share("grain", grain));
  }

  /** Sets how strongly it shines, from 0 to 1. See {@link SandImage#withGlowAsAlpha}. */
  public Material withGlow(double glow) {
    return with(next -> next.glow = Limits.share("glow", glow));
  }

  /** Sets how it moves. It is static unless set. */
  public Material withMovement(Movement movement) {
    return with(next -> next.movement = Objects.requireNonNull(movement, "movement"));
  }

  /**
   * Sets the density in kg/m³, above 0. Only the order of densities matters, and of two equal ones
   * the later name in the alphabet sinks.
   */
  public Material withDensity(double density) {
    if (!(density > 0 && Double.isFinite(density))) {
      throw new IllegalArgumentException(
          "A density of %s is out of range. Give more than 0: air has 1.2, and water 1000."
              .formatted(density));
    }
    return with(next -> next.density = density);
  }

  /** Sets how slowly a liquid finds its level, from 0 (like water) to 1 (never). Lava suits 0.9. */
  public Material withViscosity(double viscosity) {
    return with(next -> next.viscosity = Limits.share("viscosity", viscosity));
  }

  /** Adds a reaction, after those that it has. */
  public Material withReaction(Reaction reaction) {
    return with(
        next ->
            next.reactions =
                Stream.concat(parts.reactions.stream(), Stream.of(reaction.change)).toList());
  }

  /**
   * Makes each cell turn into another material after so many ticks on average, from 1 to 10
   * million. The chance is the same in every tick, so a cell needs no clock.
   */
  public Material withLifetime(double ticks, String becomes) {
    if (!(ticks >= 1 && ticks <= 1e7)) {
      throw new IllegalArgumentException(
          "A lifetime of %s ticks is out of range. Give 1 to 10,000,000.".formatted(ticks));
    }
    Objects.requireNonNull(becomes, "becomes");
    return with(next -> next.decay = new Change(List.of(), false, 1 / ticks, becomes, null, null));
  }

  /** Sets a rule, which runs as well as its movement, reactions and lifetime. */
  public Material withRule(Rule... rules) {
    return with(next -> next.rule = Rule.sequence(rules));
  }

  Material withNumbering(List<String> first) {
    return with(next -> next.numbering = List.copyOf(first));
  }

  Material withScript(Script script) {
    return with(next -> next.script = script);
  }

  /** Returns the name, in the case that it was given. */
  public String name() {
    return name;
  }

  /** Returns the colour, as 0xRRGGBB. */
  public int color() {
    return parts.color;
  }

  /** Returns the second colour, which is the first unless one was set. */
  public int secondColor() {
    return Objects.requireNonNullElse(parts.secondColor, parts.color);
  }

  /** Returns the grain. */
  public double grain() {
    return parts.grain;
  }

  /** Returns the glow. */
  public double glow() {
    return parts.glow;
  }

  /** Returns how it moves. */
  public Movement movement() {
    return parts.movement;
  }

  /** Returns the density, which is its movement's unless one was set. */
  public double density() {
    double usual = Definition.key(name).equals(Definition.AIR) ? 1.2 : parts.movement.usualDensity;
    return Objects.requireNonNullElse(parts.density, usual);
  }

  /** Returns the viscosity. */
  public double viscosity() {
    return parts.viscosity;
  }

  @Override
  public String toString() {
    return name;
  }

  Definition definition() {
    return new Definition(
        name,
        new Look(color(), secondColor(), parts.grain, parts.glow),
        parts.movement.traits,
        density(),
        parts.viscosity,
        parts.reactions,
        parts.decay,
        parts.rule.term,
        parts.numbering,
        parts.script);
  }

  private Material with(Consumer<Parts> change) {
    Parts next = parts.copy();
    change.accept(next);
    return new Material(name, next);
  }
}
