package dev.bustle.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Compiles and runs the code in the docs. */
public final class DocSamples {
  private static final String PROGRAM =
      """
      import dev.bustle.jobs.*;
      import java.nio.*;
      import java.nio.file.*;
      import java.util.*;
      %s
      public class Samples {
        static final JobSystem jobs = JobSystem.create();
      %s
        public static void main(String[] args) throws Exception {
      %s
        }
      }
      """;

  private DocSamples() {}

  /** Returns the fenced blocks of a page, such as "docs/jobs.md", that are in one language. */
  public static List<String> blocks(String page, String language) throws IOException {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(Places.projectFile(page)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /**
   * Runs a page's Java samples, in their order, as one program, and returns what it prints. A
   * sample that starts with "public" declares members, and any other is statements.
   */
  public static String run(String page, Path folder, String... packages)
      throws IOException, InterruptedException {
    StringBuilder imports = new StringBuilder();
    for (String name : packages) {
      imports.append("import ").append(name).append(".*;\n");
    }
    StringBuilder members = new StringBuilder();
    StringBuilder statements = new StringBuilder();
    for (String sample : blocks(page, "java")) {
      (sample.startsWith("public ") ? members : statements).append(sample);
    }
    Files.writeString(
        folder.resolve("Samples.java"), PROGRAM.formatted(imports, members, statements));
    return java(folder, "-ea", "Samples.java");
  }

  /** Runs another JVM on this class path, requires it to succeed, and returns what it prints. */
  public static String java(Path folder, String... arguments)
      throws IOException, InterruptedException {
    return Programs.outputOf(Programs.java((Object[]) arguments).directory(folder.toFile()));
  }
}
