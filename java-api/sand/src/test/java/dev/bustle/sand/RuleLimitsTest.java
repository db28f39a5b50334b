package dev.bustle.sand;

import static dev.bustle.sand.Condition.*;
import static dev.bustle.sand.Grids.*;
import static dev.bustle.sand.Place.*;
import static dev.bustle.sand.Rule.*;
import static org.assertj.core.api.Assertions.*;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class RuleLimitsTest {
  private static final Material X = Material.named("x");

  private static RuleException refusal(Material material) {
    return catchThrowableOfType(RuleException.class, () -> BASIC.with(material));
  }

  private static Rule nested(int levels, Rule core, UnaryOperator<Rule> wrap) {
    Rule rule = core;
    for (int level = 0; level < levels; level++) {
      rule = wrap.apply(rule);
    }
    return rule;
  }

  @Test
  void anUnknownNameIsTiedToItsStatementAndGetsASuggestion() {
    RuleException refusal =
        refusal(
            X.withRule(
                when(ALWAYS, swap(UP).withLabel("fine"), become("watre").withLabel("typo"))
                    .withLabel("outer")));

    assertThat(refusal)
        .hasMessage("Material \"x\": There is no material \"watre\". Did you mean \"water\"?");
    assertThat(refusal.label()).contains("typo");
    assertThat(refusal.material()).isEqualTo("x");
  }

  @Test
  void aFaultyReactionIsTiedToItsLabel() {
    assertThat(
            refusal(X.withReaction(Reaction.with("snad").becoming("air").withLabel("7"))).label())
        .contains("7");
    assertThat(refusal(X.withReaction(Reaction.with("sand")))).hasMessageContaining("neither cell");
  }

  @Test
  void theSwapThatGoesTooFarIsNamed() {
    Rule[] swaps =
        IntStream.rangeClosed(1, 6)
            .mapToObj(i -> swap(LEFT).withLabel("" + i))
            .toArray(Rule[]::new);

    assertThat(refusal(X.withRule(swaps)).label()).contains("5");
    assertThat(refusal(X.withRule(swaps))).hasMessageContaining("more than 4 cells");
  }

  @Test
  void reachCountsLoopsTurnsAndLooks() {
    Rule far = repeat(Value.of(4), swap(DOWN));

    assertThat(refusal(X.withRule(far))).isNull();
    assertThat(refusal(X.withRule(far, when(touching("air"), become("air"))))).isNotNull();
    assertThat(
            refusal(X.withRule(repeat(Value.random(0, 5), swap(DOWN)).withLabel("loop"))).label())
        .contains("loop");
    assertThat(refusal(X.withRule(forEach(Turns.EIGHTHS, swap(Place.of(0, 2)))))).isNotNull();
    assertThat(refusal(X.withRule(randomly(Turns.EIGHTHS, far)))).isNull();
  }

  @Test
  void aRuleThatCouldRunLongIsRefused() {
    Value data = Value.property(HERE, Property.EXTRA);
    Rule work = increase(HERE, Property.EXTRA2, Value.of(1));

    assertThat(refusal(X.withRule(repeat(data, work)))).isNull();
    assertThat(refusal(X.withRule(repeat(data, repeat(data, work))))).hasMessageContaining("steps");
    assertThat(refusal(X.withRule(repeat(Value.of(Integer.MAX_VALUE)))))
        .hasMessageContaining("steps");
  }

  @Test
  void hugeRulesAreRefusedQuickly() {
    Rule core = become("air");

    assertThat(refusal(X.withRule(nested(100_000, core, rule -> when(ALWAYS, rule)))))
        .hasMessageContaining("nested");
    assertThat(refusal(X.withRule(nested(55, core, rule -> sequence(rule, rule)))))
        .hasMessageContaining("parts");
    assertThat(refusal(X.withRule(nested(9, core, rule -> randomly(Turns.EIGHTHS, rule)))))
        .hasMessageContaining("turns");
  }

  @Test
  void theDeepestRulesRun() {
    Rule deep = nested(60, become("air"), rule -> when(ALWAYS, rule));
    Rule turning = nested(8, when(is(UP, "rock"), swap(UP)), rule -> randomly(Turns.EIGHTHS, rule));
    Rule deepOnTheLattice = nested(60, become(LEFT, "air"), rule -> when(ALWAYS, rule));

    assertThat(picture(after(1, drawn(BASIC.with(X.withRule(deep)), "x")))).containsExactly(".");
    assertThat(picture(after(1, drawn(BASIC.with(X.withRule(deepOnTheLattice)), "rx"))))
        .containsExactly(".x");
    assertThat(picture(after(3, drawn(BASIC.with(X.withRule(turning)), "xxx"))))
        .containsExactly("xxx");
  }

  @Test
  void all255MaterialsSortByDensityAndOneMoreIsRefused() {
    List<Material> liquids =
        IntStream.range(0, 254)
            .mapToObj(
                i -> Material.named("m" + i).withMovement(Movement.LIQUID).withDensity(999 - i))
            .toList();
    Materials all = Materials.of().with(liquids);
    SandGrid grid = empty(all, 1, 254, 0);
    IntStream.range(0, 254).forEach(y -> grid.set(0, y, "m" + y));
    atRest(1000, grid);

    assertThat(IntStream.range(0, 254).mapToObj(y -> grid.get(0, 253 - y))).isEqualTo(liquids);
    assertThatIllegalArgumentException().isThrownBy(() -> all.with(X)).withMessageContaining("255");
  }

  @Test
  void settingsOutOfRangeAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Material.named(" "));
    assertThatIllegalArgumentException().isThrownBy(() -> Material.named("a\nb"));
    assertThatIllegalArgumentException().isThrownBy(() -> X.withDensity(Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> X.withLifetime(0, "air"));
    assertThatIllegalArgumentException().isThrownBy(() -> X.withColor(0xFF000000));
    assertThatIllegalArgumentException().isThrownBy(() -> chance(1.5));
    assertThatIllegalArgumentException().isThrownBy(() -> Place.of(Integer.MIN_VALUE, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> swap(UP.atStart()));
  }
}
