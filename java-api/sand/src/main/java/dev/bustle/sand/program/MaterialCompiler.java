package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles one material, and decides which pass runs each part of it. */
final class MaterialCompiler {
  private static final int MAX_REACTIONS = 500;
  private static final int ROLLS = 256;

  private final Names names;
  private final Definition definition;
  private final int number;
  private final RuleCompiler rules;

  /** The arms of the lockstep rule. */
  private final List<Node> arms = new ArrayList<>();

  private final BitSet allPartners = new BitSet();
  private int rollsUsed;
  private int reach;

  MaterialCompiler(Names names, Definition definition, int number) {
    this.names = names;
    this.definition = definition;
    this.number = number;
    rules = new RuleCompiler(names, definition.name(), names.numbering(definition.numbering()));
  }

  Behaviour compile() {
    RuleCompiler.Compiled rule = rules.compile(definition.rule());
    if (definition.reactions().size() > MAX_REACTIONS) {
      throw rules.fault(
          null,
          "It has %s reactions, and the limit is %s. Let one reaction name several materials."
              .formatted(definition.reactions().size(), MAX_REACTIONS));
    }
    definition.reactions().forEach(this::addReaction);
    int reactionRolls = rollsUsed;
    int reactionArms = arms.size();
    Change decay = definition.decay();
    if (decay != null) {
      addArm(decay, rules.node(SAND_BECOME, SAND_HERE, code(decay.self(), null)));
    }

    Node lattice = null;
    if (!fitsLockstep(rule.node())) {
      lattice = rule.node();
      reach = rule.footprint().reach();
    } else if (rule.node().all().anyMatch(node -> node.op() == SAND_BECOME)) {
      arms.add(rule.node());
      rollsUsed = ROLLS + 1;
    }
    Node lockstep = arms.isEmpty() ? null : rules.node(SAND_IF, 0, 0, arms.toArray(Node[]::new));
    int movement = number == 0 ? SAND_FLUID : definition.movement();
    // A hoisted fall ends the cell's tick, so it must be all that the cell does.
    Node fall = lattice != null && lockstep == null && movement == 0 ? openingFall(lattice) : null;
    int traits =
        movement
            | (lockstep == null ? 0 : SAND_IN_LOCKSTEP)
            | (lattice == null ? 0 : SAND_ON_LATTICE)
            | (fall == null ? 0 : SAND_HOISTED);
    int gate = Math.max(0, Math.min(rollsUsed, ROLLS) - 1);
    // Past the last roll, shares wrap round and overlap.
    int aloneFrom = rollsUsed > ROLLS && arms.size() > reactionArms ? 0 : reactionRolls;
    return new Behaviour(
        definition,
        number,
        traits,
        lockstep,
        gate,
        names.indexOf(allPartners),
        aloneFrom,
        lattice,
        fall == null ? 0 : fall.b());
  }

  /** Returns how far the lattice rule reaches, once compiled. */
  int reach() {
    return reach;
  }

  private void addReaction(Change reaction) {
    if (reaction.self() == null && reaction.other() == null) {
      throw rules.fault(
          reaction.label(), "A reaction changes neither cell. Say what one of them becomes.");
    }
    BitSet partners = rules.codes(reaction.partners(), reaction.label());
    if (reaction.anyBut()) {
      partners.set(names.codeOf(0));
      partners.set(names.codeOf(number));
      partners.flip(0, names.size());
    }
    allPartners.or(partners);
    int set = names.indexOf(partners);
    int products =
        code(reaction.self(), reaction.label()) | code(reaction.other(), reaction.label()) << 8;
    addArm(
        reaction,
        rules.node(SAND_REACT, set, products),
        RuleCompiler.among(rules.node(SAND_COUNT, 4, set), count -> count > 0));
  }

  /**
   * Gives each change its own share of the cell's one roll. Then changes do not take chances from
   * each other, and one comparison tells the kernel that a cell does nothing.
   */
  private void addArm(Change change, Node action, Node... conditions) {
    int rolls = (int) Math.ceil(change.chance() * ROLLS);
    if (rolls == 0) {
      return;
    }
    List<Node> tests = new ArrayList<>();
    if (rolls < ROLLS) {
      tests.add(rules.node(SAND_ROLL, rollsUsed % ROLLS, rolls));
    }
    tests.addAll(List.of(conditions));
    int odds = Term.chance(change.chance() * ROLLS / rolls).a();
    if (odds < Node.CERTAIN) {
      tests.add(rules.node(SAND_CHANCE, odds, 0));
    }
    rollsUsed += rolls;
    arms.add(rules.node(SAND_ALL, 0, 0, tests.toArray(Node[]::new)));
    arms.add(action);
  }

  private int code(@Nullable String name, @Nullable String label) {
    return name == null ? SAND_OUTSIDE : names.codeOf(rules.number(name, label));
  }

  private static boolean fitsLockstep(Node node) {
    return switch (node.op()) {
      case SAND_SEQUENCE -> node.children().isEmpty();
      case SAND_IF, SAND_ALL, SAND_ANY, SAND_NOT ->
          node.children().stream().allMatch(MaterialCompiler::fitsLockstep);
      case SAND_BECOME -> node.a() == SAND_HERE;
      case SAND_IS, SAND_WAS ->
          Math.abs(Places.dx(node.a())) <= 1 && Math.abs(Places.dy(node.a())) <= 1;
      case SAND_CHANCE -> true;
      case SAND_EVERY -> node.child(0).op() == SAND_CONSTANT;
      case SAND_AMONG -> RuleCompiler.isCount(node.child(0));
      default -> false;
    };
  }

  /** Returns the test of a rule that is one choice, whose first arm only swaps downwards. */
  private static @Nullable Node openingFall(Node rule) {
    int down = Places.of(0, 1);
    if (rule.op() == SAND_RANDOM_TURN) {
      for (int which = 0; which < rule.b(); which++) {
        if (Places.resolve(down, Places.unpack(rule.a(), which), 0) != down) {
          return null;
        }
      }
      return openingFall(rule.child(0));
    }
    if (rule.op() != SAND_IF) {
      return null;
    }
    Node test = rule.child(0);
    Node arm = rule.child(1);
    return test.op() == SAND_IS && test.a() == down && arm.op() == SAND_SWAP && arm.a() == down
        ? test
        : null;
  }
}
