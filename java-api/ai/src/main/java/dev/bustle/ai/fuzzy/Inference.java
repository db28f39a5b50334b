package dev.bustle.ai.fuzzy;

import dev.bustle.ai.Membership;
import dev.bustle.ai.fuzzy.RuleParser.Condition;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Checked rules, ready to run: degrees of terms, then of rules, then each output. */
public final class Inference {
  private final List<String> inputNames;
  private final List<String> outputNames;
  private final Membership[][] shapesByInput;
  private final Condition[] conditions;
  private final Output[] outputs;

  // Plain arrays, so a thread's copy keeps neither these rules nor a class loader alive.
  @SuppressWarnings("ThreadLocalUsage") // Their lengths belong to this instance.
  private final ThreadLocal<double[][]> scratch;

  Inference(Draft draft, RuleParser rules) {
    inputNames = draft.inputs.stream().map(input -> input.name).toList();
    outputNames = draft.outputs.stream().map(output -> output.name).toList();
    shapesByInput = draft.inputs.stream().map(Inference::shapes).toArray(Membership[][]::new);
    conditions = rules.conditions.toArray(Condition[]::new);
    outputs =
        draft.outputs.stream()
            .map(v -> Output.of(v, rules.conclusionsByOutput.get(v.index), inputNames.size()))
            .toArray(Output[]::new);
    int terms = Arrays.stream(shapesByInput).mapToInt(shapes -> shapes.length).sum();
    int work = Arrays.stream(outputs).mapToInt(Output::scratchLength).max().orElse(0);
    int count = conditions.length;
    scratch =
        ThreadLocal.withInitial(
            () -> new double[][] {new double[terms], new double[count], new double[work]});
  }

  public List<String> inputNames() {
    return inputNames;
  }

  public List<String> outputNames() {
    return outputNames;
  }

  public void evaluate(double[] inputs, double[] results) {
    double[][] arrays = scratch.get();
    double[] terms = arrays[0];
    double[] rules = arrays[1];
    for (int input = 0, term = 0; input < inputs.length; input++) {
      if (Double.isNaN(inputs[input])) {
        Arrays.fill(results, Double.NaN);
        return;
      }
      for (Membership shape : shapesByInput[input]) {
        terms[term++] = Output.degree(shape, inputs[input]);
      }
    }
    for (int rule = 0; rule < rules.length; rule++) {
      rules[rule] = conditions[rule].degree(terms);
    }
    for (int i = 0; i < outputs.length; i++) {
      results[i] = outputs[i].value(inputs, rules, arrays[2], results[i]);
    }
  }

  private static Membership[] shapes(Variable input) {
    return input.terms.stream()
        .map(term -> Objects.requireNonNull(term.shape))
        .toArray(Membership[]::new);
  }
}
