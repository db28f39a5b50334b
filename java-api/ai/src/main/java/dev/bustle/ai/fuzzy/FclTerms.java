package dev.bustle.ai.fuzzy;

import static dev.bustle.ai.Membership.*;

import dev.bustle.ai.Membership;
import dev.bustle.ai.common.Place;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Reads what follows TERM: points, a number, or a shape under either dialect's name. */
final class FclTerms {
  /** A shape, and the span that an output with no RANGE gives it. */
  private record Shape(Membership membership, double from, double to) {}

  private record Form(int numbers, Function<double[], Shape> make) {}

  private static final Map<String, Form> FORMS = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static {
    form("Triangle", 3, n -> among(n, triangle(n[0], n[1], n[2])));
    form("Trapezoid", 4, n -> among(n, trapezoid(n[0], n[1], n[2], n[3])));
    form("Rectangle", 2, n -> among(n, rectangle(n[0], n[1])));
    form("Ramp", 2, n -> among(n, ramp(n[0], n[1])));
    form("SShape", 2, n -> among(n, smoothRamp(n[0], n[1])));
    form("ZShape", 2, n -> among(n, smoothRamp(n[1], n[0])));
    form("PiShape", 4, n -> among(n, smoothRamp(n[0], n[1]).times(smoothRamp(n[3], n[2]))));
    form("Gaussian", 2, n -> around(n[0], 4 * n[1], gaussian(n[0], n[1])));
    form("GaussianProduct", 4, FclTerms::twoSidedGaussian);
    form("Bell", 3, n -> around(n[0], 4 * n[1], bell(n[0], n[1], n[2])));
    form("Sigmoid", 2, n -> around(n[0], 9 / n[1], sigmoid(n[0], n[1])));
    form("SigmoidProduct", 4, n -> between(n, sigmoid(n[0], n[1]).times(sigmoid(n[3], n[2]))));
    form("SigmoidDifference", 4, n -> between(n, gap(sigmoid(n[0], n[1]), sigmoid(n[3], n[2]))));
    form("Cosine", 2, n -> around(n[0], n[1] / 2, x -> cosine((x - n[0]) / n[1])));
    form(
        "Spike",
        2,
        n -> around(n[0], n[1], x -> StrictMath.exp(-Math.abs(10 / n[1] * (x - n[0])))));
    // jFuzzyLogic's names, with its order of the numbers.
    reordered("trian", "Triangle", 0, 1, 2);
    reordered("trape", "Trapezoid", 0, 1, 2, 3);
    reordered("gauss", "Gaussian", 0, 1);
    reordered("gauss2", "GaussianProduct", 0, 1, 2, 3);
    reordered("gbell", "Bell", 2, 0, 1);
    reordered("sigm", "Sigmoid", 1, 0);
    reordered("dsigm", "SigmoidDifference", 1, 0, 2, 3);
  }

  private FclTerms() {}

  static void read(Tokens tokens, Variable variable) {
    Place place = tokens.place();
    String name = tokens.name("the term's name");
    tokens.expect(":=");
    if (tokens.at("(")) {
      double[] pairs = pairs(tokens);
      variable.add(Term.shaped(name, place.checking(() -> points(pairs)), place));
      variable.cover(pairs[0], pairs[pairs.length - 2]);
    } else if (tokens.take("CONSTANT") || tokens.atNumber()) {
      variable.add(Term.constant(name, tokens.number(), place));
    } else if (tokens.take("LINEAR")) {
      variable.add(Term.linear(name, numbers(tokens), place));
    } else {
      Shape shape = shape(FclWords.choose(tokens, FORMS, "shape"), numbers(tokens), place);
      variable.add(Term.shaped(name, shape.membership(), place));
      variable.cover(shape.from(), shape.to());
    }
  }

  /** In fuzzylite, one number more is the shape's height. */
  private static Shape shape(Form form, double[] numbers, Place place) {
    int needed = form.numbers();
    double height = numbers.length == needed + 1 ? numbers[needed] : 1;
    if (numbers.length < needed || numbers.length > needed + 1 || !(height > 0 && height <= 1)) {
      throw place.fault(
          "The shape takes %s numbers, and perhaps a height of up to 1, but has %s. Part them with spaces, and write decimals with a point."
              .formatted(needed, numbers.length));
    }
    Shape shape = place.checking(() -> form.make().apply(Arrays.copyOf(numbers, needed)));
    return new Shape(shape.membership().times(x -> height), shape.from(), shape.to());
  }

  private static double[] pairs(Tokens tokens) {
    DoubleStream.Builder pairs = DoubleStream.builder();
    while (tokens.take("(")) {
      pairs.add(tokens.number());
      tokens.expect(",");
      pairs.add(tokens.number());
      tokens.expect(")");
      tokens.take(",");
    }
    return pairs.build().toArray();
  }

  private static double[] numbers(Tokens tokens) {
    DoubleStream.Builder numbers = DoubleStream.builder();
    while (tokens.atNumber()) {
      numbers.add(tokens.number());
    }
    return numbers.build().toArray();
  }

  private static void form(String name, int numbers, Function<double[], Shape> make) {
    FORMS.put(name, new Form(numbers, make));
  }

  private static void reordered(String name, String like, int... order) {
    Form form = Objects.requireNonNull(FORMS.get(like));
    form(
        name,
        order.length,
        n -> form.make().apply(Arrays.stream(order).mapToDouble(i -> n[i]).toArray()));
  }

  private static Shape among(double[] corners, Membership membership) {
    return new Shape(membership, corners[0], corners[corners.length - 1]);
  }

  private static Shape around(double centre, double reach, Membership membership) {
    return new Shape(membership, centre - reach, centre + reach);
  }

  private static Shape between(double[] n, Membership twoSigmoids) {
    return new Shape(twoSigmoids, n[0] - Math.abs(9 / n[1]), n[3] + Math.abs(9 / n[2]));
  }

  private static Shape twoSidedGaussian(double[] n) {
    Membership left = gaussian(n[0], n[1]);
    Membership right = gaussian(n[2], n[3]);
    return new Shape(
        x -> left.at(Math.min(x, n[0])) * right.at(Math.max(x, n[2])),
        n[0] - 4 * n[1],
        n[2] + 4 * n[3]);
  }

  private static Membership gap(Membership one, Membership other) {
    return x -> Math.abs(one.at(x) - other.at(x));
  }

  private static double cosine(double widths) {
    return Math.abs(widths) < 0.5 ? (1 + StrictMath.cos(2 * Math.PI * widths)) / 2 : 0;
  }
}
