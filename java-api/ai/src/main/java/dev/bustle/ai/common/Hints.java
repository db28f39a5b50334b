package dev.bustle.ai.common;

import dev.bustle.support.NearMiss;
import java.util.Collection;

/** The remedy for a name that is not known. */
public final class Hints {
  private static final int LONGEST = 400;

  private Hints() {}

  public static String among(String typed, Collection<String> known, String plural) {
    if (known.isEmpty()) {
      return "There are no " + plural + " here.";
    }
    String remedy =
        NearMiss.remedy(
            typed, known.stream().filter(name -> name.length() < LONGEST).toList(), plural);
    return remedy.length() > LONGEST ? remedy.substring(0, LONGEST) + "..." : remedy;
  }
}
