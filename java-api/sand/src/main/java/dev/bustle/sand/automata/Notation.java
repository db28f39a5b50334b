package dev.bustle.sand.automata;

import dev.bustle.sand.Materials;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.files.Inputs;
import dev.bustle.support.NearMiss;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rule and its grid, as the header of an RLE file gives them.
 *
 * @param width 0 where the grid is unbounded, as is the height
 */
public record Notation(Family family, boolean torus, int width, int height) {
  private static final List<String> NAMES =
      List.of("Life", "HighLife", "Langtons-Ant", "Greenberg-Hastings", "Contact");
  private static final Map<String, String> ALIASES =
      Map.of("", "b3/s23", "life", "b3/s23", "highlife", "b36/s23");

  private static final String END = "(?:/[cg]?(?<states>\\d{1,9}))?(?<four>v?)";
  private static final List<Pattern> LIFE_LIKE =
      List.of(
          Pattern.compile("b(?<birth>\\d*+)(?:[/_]?s(?<survival>\\d*+))?" + END),
          Pattern.compile("s(?<survival>\\d*+)(?:[/_]?b(?<birth>\\d*+))?" + END),
          Pattern.compile("(?<survival>\\d*+)/(?<birth>\\d*+)" + END));
  private static final Pattern WOLFRAM = Pattern.compile("(?:w|rule)(\\d{1,9})");
  private static final Pattern ANT = Pattern.compile("langton'?s?[-_]?ant");
  private static final Pattern WAVES = Pattern.compile("greenberg[-_–]?hastings(?:/(\\d{1,9}))?");
  private static final Pattern CONTACT =
      Pattern.compile("contact(?:/(\\d*\\.?\\d+)(?:/(\\d*\\.?\\d+))?)?(v?)");
  private static final Pattern GRID = Pattern.compile("([tp])(\\d{1,9})(?:[,x](\\d{1,9}))?");
  private static final int LONGEST = 200;

  /** Throws {@link IllegalArgumentException}, with the cause and a remedy, for a faulty text. */
  public static Notation parse(String text) {
    if (text.length() > LONGEST) {
      throw unknown(text);
    }
    String[] parts = text.toLowerCase(Locale.ROOT).replaceAll("\\s", "").split(":", 2);
    Family family = family(ALIASES.getOrDefault(parts[0], parts[0]), text);
    Notation rule =
        parts.length == 1 ? new Notation(family, false, 0, 0) : bounded(family, parts[1]);
    if (family.fillsEmptySpace() && (rule.width == 0 || rule.height == 0)) {
      throw new IllegalArgumentException(
          "%s brings endless empty space to life, so it needs a bounded grid, such as %1$s:T201,100."
              .formatted(family.notation()));
    }
    return rule;
  }

  @Override
  public String toString() {
    boolean unbounded = width == 0 && height == 0;
    return family.notation() + (unbounded ? "" : (torus ? ":T" : ":P") + width + "," + height);
  }

  private static Notation bounded(Family family, String grid) {
    Matcher match = GRID.matcher(grid);
    if (!match.matches()) {
      throw new IllegalArgumentException(
          "The grid %s is not supported. Write :T30,20 for a torus, or :P30,20 for dead edges."
              .formatted(Inputs.quote(":" + grid.toUpperCase(Locale.ROOT))));
    }
    int width = within("A grid's width", match.group(2), 0, SandGrid.MAX_SIDE);
    int height =
        match.group(3) == null
            ? width
            : within("A grid's height", match.group(3), 0, SandGrid.MAX_SIDE);
    return new Notation(family, match.group(1).equals("t") && width + height > 0, width, height);
  }

  private static Family family(String rule, String written) {
    for (Pattern form : LIFE_LIKE) {
      Matcher match = form.matcher(rule);
      if (match.matches()) {
        return lifeLike(match);
      }
    }
    Matcher wolfram = WOLFRAM.matcher(rule);
    if (wolfram.matches()) {
      return new Elementary(within("An elementary rule's number", wolfram.group(1), 0, 255));
    }
    Matcher waves = WAVES.matcher(rule);
    if (waves.matches()) {
      return new LifeLike(0b11110, 0, waves.group(1) == null ? 3 : states(waves.group(1), 3), 4);
    }
    Matcher contact = CONTACT.matcher(rule);
    if (contact.matches()) {
      return new Contact(
          contact.group(1) == null ? 1 : chance(contact.group(1)),
          contact.group(2) == null ? 0 : chance(contact.group(2)),
          contact.group(3).isEmpty() ? 8 : 4);
    }
    if (ANT.matcher(rule).matches()) {
      return new Ant();
    }
    throw unknown(written);
  }

  private static LifeLike lifeLike(Matcher match) {
    int neighbours = match.group("four").isEmpty() ? 8 : 4;
    int states = match.group("states") == null ? 2 : states(match.group("states"), 2);
    int birth = match.group("birth") == null ? 0 : counts(match.group("birth"), neighbours);
    int survival =
        match.group("survival") == null ? 0 : counts(match.group("survival"), neighbours);
    if (states > 2 && (birth & 1) != 0) {
      throw new IllegalArgumentException("Birth with 0 neighbours needs 2 states. Remove the 0.");
    }
    return new LifeLike(birth, survival, states, neighbours);
  }

  private static int counts(String digits, int neighbours) {
    return digits
        .chars()
        .map(
            digit -> 1 << within("A count of neighbours", Character.toString(digit), 0, neighbours))
        .reduce(0, (a, b) -> a | b);
  }

  private static int states(String digits, int least) {
    return within("The number of states", digits, least, Materials.MAX_SIZE);
  }

  private static double chance(String number) {
    double chance = Double.parseDouble(number);
    if (chance > 1) {
      throw new IllegalArgumentException("A chance is " + number + ", but must be from 0 to 1.");
    }
    return chance;
  }

  private static int within(String what, String digits, int least, int most) {
    int value = Integer.parseInt(digits);
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "%s is %s, but must be from %s to %s.".formatted(what, value, least, most));
    }
    return value;
  }

  private static IllegalArgumentException unknown(String written) {
    return new IllegalArgumentException(
        "The rule %s is not known. %s Others are written like B3/S23, 345/2/4 or W110."
            .formatted(
                Inputs.quote(written),
                NearMiss.remedy(written.split(":", 2)[0], NAMES, "named rules")));
  }
}
