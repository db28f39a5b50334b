package dev.bustle.sand;

import dev.bustle.sand.program.Change;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What happens when a cell shares a side with another material. Immutable.
 *
 * <pre>{@code
 * Reaction.with("water").becoming("stone").turningOtherInto("steam").withChance(0.5)
 * }</pre>
 *
 * <p>A cell takes part in at most one reaction in a tick. Earlier reactions come first.
 */
public final class Reaction {
  final Change change;

  private Reaction(Change change) {
    this.change = change;
  }

  /** Starts a reaction with any of these materials. */
  public static Reaction with(String... materials) {
    return new Reaction(new Change(List.of(materials), false, 1, null, null, null));
  }

  /** Starts a reaction with every material but these, air and the material itself. */
  public static Reaction withAnyBut(String... materials) {
    return new Reaction(new Change(List.of(materials), true, 1, null, null, null));
  }

  /** Sets what the cell itself becomes. Unless set, it stays as it is. */
  public Reaction becoming(String material) {
    return copy(change.chance(), Objects.requireNonNull(material), change.other(), change.label());
  }

  /** Sets what the other cell becomes. Unless set, it stays as it is. */
  public Reaction turningOtherInto(String material) {
    return copy(change.chance(), change.self(), Objects.requireNonNull(material), change.label());
  }

  /** Sets the chance in each tick of touching, from 0 to 1. It is 1 unless set. */
  public Reaction withChance(double chance) {
    return copy(Limits.share("chance", chance), change.self(), change.other(), change.label());
  }

  /** Names this reaction, so that {@link RuleException#label()} can point to it. */
  public Reaction withLabel(String label) {
    return copy(change.chance(), change.self(), change.other(), Objects.requireNonNull(label));
  }

  private Reaction copy(
      double chance, @Nullable String self, @Nullable String other, @Nullable String label) {
    return new Reaction(new Change(change.partners(), change.anyBut(), chance, self, other, label));
  }
}
