package dev.bustle.command;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;
import picocli.CommandLine;

/** Opens the command to the tests of other packages. */
public final class Terminal {
  private Terminal() {}

  public static CommandLine bustle(Writer out, Writer err) {
    return Bustle.commandLine().setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
  }

  /** Returns what a command prints, or throws its refusal. */
  public static String outputOf(Object... args) throws IOException {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    return switch (bustle(out, err).execute(words)) {
      case 0 -> out.toString();
      case 2 -> throw new IOException(err.toString());
      default -> throw new AssertionError(err.toString());
    };
  }
}
