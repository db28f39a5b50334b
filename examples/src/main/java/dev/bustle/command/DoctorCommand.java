package dev.bustle.command;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.viewer.Displays;
import dev.bustle.viewer.NoWindowException;
import java.io.PrintWriter;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "doctor",
    description = "Say which JVM, backend, instruction set and OpenGL were found.")
final class DoctorCommand implements Runnable {

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public void run() {
    Optional<String> problem = Backend.nativeProblem();
    Backend backend = problem.isPresent() ? Backend.java() : Backend.auto();
    String jvm = System.getProperty("java.vm.name") + " " + Runtime.version();
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      ObjectNode report = JsonNodeFactory.instance.objectNode();
      report.put("backend", backend.name());
      report.put("isa", backend.isa());
      Backend.isas().forEach(report.putArray("isas")::add);
      report.put("jvm", jvm);
      report.put("opengl", openGl());
      problem.ifPresent(reason -> report.put("native_problem", reason));
      out.println(report);
      return;
    }
    String isas = Backend.isas().isEmpty() ? "none" : String.join(", ", Backend.isas());
    out.printf(
        "JVM              %s%nSystem           %s %s, %s cores%nBackend          %s%s%n"
            + "Instruction set  %s (available: %s)%nOpenGL           %s%n",
        jvm,
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors(),
        backend.name(),
        problem.map(reason -> ", as the native core did not load: " + reason).orElse(""),
        backend.isa(),
        isas,
        openGl());
  }

  private static String openGl() {
    try {
      return Displays.openGl() + (Displays.present() ? "" : ", with no display");
    } catch (NoWindowException e) {
      return "none, so runs are headless: " + e.getMessage();
    }
  }
}
