package dev.bustle.sand.lua;

import dev.bustle.support.NearMiss;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds a remedy to Lua's messages for the slips that people make most. */
final class Advice {
  private static final int LONGEST = 300;

  private static final List<String> METHODS =
      List.of(
          "getParticleType",
          "get",
          "isEmpty",
          "check_neighbour_multi",
          "check_neighbour_multiple",
          "swap",
          "setNewParticleById",
          "get_neighbours",
          "get_randomized_neighbours",
          "isInside",
          "isParticleWritten",
          "getWidth",
          "getHeight");

  private static final Set<String> WITHHELD =
      Set.of(
          "io",
          "require",
          "module",
          "package",
          "dofile",
          "load",
          "loadfile",
          "loadstring",
          "debug",
          "ffi",
          "jit",
          "java",
          "love",
          "coroutine",
          "getfenv",
          "setfenv",
          "collectgarbage",
          "newproxy");

  private static final Pattern MISSING =
      Pattern.compile("attempt to \\w+ (global|method) '(\\w+)' \\(a nil value\\)");

  private Advice() {}

  static String on(String problem) {
    String shown = problem.length() > LONGEST ? problem.substring(0, LONGEST) + "..." : problem;
    return (shown.endsWith(".") ? shown : shown + ".") + remedy(shown);
  }

  private static String remedy(String problem) {
    Matcher missing = MISSING.matcher(problem);
    if (!missing.matches()) {
      return problem.startsWith("'end' expected")
          ? " Close each if, for, while and function with end."
          : "";
    }
    String name = missing.group(2);
    if (missing.group(1).equals("method")) {
      return " " + NearMiss.remedy(name, METHODS, "methods of api");
    } else if (METHODS.contains(name)) {
      return " Write api:" + name + "(...).";
    }
    return WITHHELD.contains(name) ? " Mods cannot use " + name + "." : " Check its spelling.";
  }
}
