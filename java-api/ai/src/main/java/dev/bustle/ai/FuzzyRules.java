package dev.bustle.ai;

import dev.bustle.ai.common.Place;
import dev.bustle.ai.fuzzy.FclReader;
import dev.bustle.ai.fuzzy.Inference;
import java.nio.file.Path;
import java.util.List;

/**
 * Fuzzy rules that turn numbers into numbers, by Mamdani's or Sugeno's inference.
 *
 * <pre>{@code
 * FuzzyRules temper = FuzzyRules.load(Path.of("temper.fcl"));   // or FuzzyRules.builder()
 * double aggression = temper.evaluate(distance, health);
 * }</pre>
 *
 * <p>Rules are immutable and keep no state, so one set serves every agent on any number of threads.
 * Evaluation gives the same bits on every JVM.
 */
public final class FuzzyRules {
  private final Inference inference;

  FuzzyRules(Inference inference) {
    this.inference = inference;
  }

  /** Begins rules that are written in Java. */
  public static FuzzyBuilder builder() {
    return new FuzzyBuilder();
  }

  /**
   * Reads an FCL file with one function block, as jFuzzyLogic or fuzzylite writes it.
   *
   * @throws AiFileException if it cannot be read or is faulty
   */
  public static FuzzyRules load(Path file) {
    return new FuzzyRules(FclReader.read(Place.read(file), Place.of(file), null));
  }

  /** Reads one named function block of an FCL file. */
  public static FuzzyRules load(Path file, String block) {
    return new FuzzyRules(FclReader.read(Place.read(file), Place.of(file), block));
  }

  /** Reads FCL from memory. */
  public static FuzzyRules parse(String fcl) {
    return new FuzzyRules(FclReader.read(fcl, Place.TEXT, null));
  }

  /** Returns the names of the inputs, in the order in which {@code evaluate} takes them. */
  public List<String> inputs() {
    return inference.inputNames();
  }

  /** Returns the names of the outputs, in the order in which {@code evaluate} gives them. */
  public List<String> outputs() {
    return inference.outputNames();
  }

  /** Returns the only output for these inputs. */
  public double evaluate(double... inputs) {
    double[] output = {Double.NaN};
    evaluate(inputs, output);
    return output[0];
  }

  /**
   * Fills in every output, with no garbage. An output that no rule speaks of takes its default, or
   * under FCL's {@code NC} keeps what the array holds. An input of NaN makes every output NaN.
   */
  public void evaluate(double[] inputs, double[] outputs) {
    if (inputs.length != inputs().size()) {
      throw new IllegalArgumentException(
          "The rules take the inputs %s, but were given %s. Pass one number for each."
              .formatted(inputs(), inputs.length));
    }
    if (outputs.length != outputs().size()) {
      throw new IllegalArgumentException(
          "The rules give the outputs %s. Call evaluate(inputs, outputs) with an array of %s."
              .formatted(outputs(), outputs().size()));
    }
    inference.evaluate(inputs, outputs);
  }
}
