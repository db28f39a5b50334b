package dev.bustle.scenarios;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Guesses which key a misspelt one stands for. */
final class NearMiss {
  private static final int LONGEST_KEY = 40;

  private NearMiss() {}

  static String remedy(String typed, Collection<String> known) {
    String word = typed.toLowerCase(Locale.ROOT);
    return known.stream()
        .filter(key -> word.length() <= LONGEST_KEY && distance(word, key) <= 1 + key.length() / 4)
        .min(Comparator.comparingInt(key -> distance(word, key)))
        .map(key -> "Did you mean \"" + key + "\"?")
        .orElse("The keys here are " + String.join(", ", known) + ".");
  }

  private static int distance(String a, String b) {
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
