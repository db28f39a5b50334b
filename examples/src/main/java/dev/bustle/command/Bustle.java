package dev.bustle.command;

import dev.bustle.navigation.LevelException;
import dev.bustle.sand.SandFileException;
import dev.bustle.scenarios.ScenarioException;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Bad usage or input exits with 2 and one message. */
@Command(
    name = "bustle",
    description = "Jobs, entities and simulations for the JVM, on a SIMD core.",
    subcommands = {
      CrowdCommand.class,
      PathCommand.class,
      BakeCommand.class,
      SandCommand.class,
      EditorCommand.class,
      AutomatonCommand.class,
      TurretCommand.class,
      PolarityCommand.class,
      SweepCommand.class,
      MazeCommand.class,
      FlockCommand.class,
      FuzzyCommand.class,
      PluginCommand.class,
      DoctorCommand.class,
      GalleryCommand.class,
    },
    footer = {
      "  bench   Run the benchmarks: bustle bench [SUITE] [--quick] [--json]",
      "  run     Run a one-file program with the library: bustle run FILE.java [ARGS]",
      "  test    Build and test everything: bustle test [MAVEN ARGS]"
    })
public final class Bustle {
  private static final int BAD_INPUT = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Bustle() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    CommandLine command = commandLine();
    try {
      System.exit(command.execute(args.length == 0 ? new String[] {"--help"} : args));
    } catch (OutOfMemoryError e) {
      System.exit(
          refuse(
              command,
              "out of memory. Ask for a smaller run, or allow more, as in JDK_JAVA_OPTIONS=-Xmx8g."));
    }
  }

  static CommandLine commandLine() {
    return new CommandLine(new Bustle())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        .setParameterExceptionHandler((error, args) -> badUsage(error))
        .setExecutionExceptionHandler(Bustle::badInput);
  }

  private static int badUsage(ParameterException error) {
    CommandLine command = error.getCommandLine();
    String hint = "See " + command.getCommandSpec().qualifiedName() + " --help.";
    if (error instanceof UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      hint = "Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?";
    }
    return refuse(command, error.getMessage() + ". " + hint);
  }

  private static int badInput(Exception error, CommandLine command, ParseResult parsed)
      throws Exception {
    if (error instanceof Refusal
        || error instanceof ScenarioException
        || error instanceof LevelException
        || error instanceof SandFileException
        || error instanceof IOException) {
      return refuse(command, String.valueOf(error.getMessage()));
    }
    throw error;
  }

  private static int refuse(CommandLine command, String message) {
    command.getErr().println("bustle: " + message);
    return BAD_INPUT;
  }
}
