package dev.bustle.sand.lua.source;

import java.util.Locale;

/** What rewritten code is given, in the order that {@code mods.lua} passes them. */
enum Helper {
  GLOBALS,
  SPEND,
  ENTER,
  LEAVE,
  COUNT,
  ASSIGN,
  LENGTH,
  CONCAT,
  POWER;

  /** No name in a mod may start with this, so none can call or shadow a helper. */
  static final String PREFIX = "__bustle_";

  String variable() {
    return PREFIX + name().toLowerCase(Locale.ROOT);
  }

  String call(String... arguments) {
    return variable() + "(" + String.join(",", arguments) + ")";
  }

  String charge(int steps) {
    return call(String.valueOf(steps)) + ";";
  }
}
