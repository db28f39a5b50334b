package dev.bustle.support;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Guesses which name a misspelt one stands for. */
public final class NearMiss {
  private static final int LONGEST_NAME = 64;

  private NearMiss() {}

  /** Returns a sentence that suggests the nearest name, or lists all as "keys" or the like. */
  public static String remedy(String typed, Collection<String> known, String plural) {
    return known.stream()
        .filter(
            name ->
                typed.length() <= LONGEST_NAME && distance(typed, name) <= 1 + name.length() / 4)
        .min(Comparator.comparingInt(name -> distance(typed, name)))
        .map(name -> "Did you mean \"" + name + "\"?")
        .orElse("The " + plural + " here are " + String.join(", ", known) + ".");
  }

  private static int distance(String typed, String name) {
    String a = typed.toLowerCase(Locale.ROOT);
    String b = name.toLowerCase(Locale.ROOT);
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
        } else {
          int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
          edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
