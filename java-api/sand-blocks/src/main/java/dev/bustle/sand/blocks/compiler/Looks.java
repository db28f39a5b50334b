package dev.bustle.sand.blocks.compiler;

import dev.bustle.sand.Material;
import java.util.regex.Pattern;

/** Reads a material's colours from its top block. */
final class Looks {
  private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{3}){1,2}");
  private static final Pattern SHARE = Pattern.compile("0?\\.[0-9]{1,20}|0");

  private Looks() {}

  /** Older saves have a range of alpha in place of a second colour, which shows what is behind. */
  static Material coloured(Material material, Block base, int behind, Review review) {
    int colour = colour(base, "COLOR", material.color(), review);
    return material
        .withColor(faded(colour, behind, base.field("MAX_ALPHA")))
        .withSecondColor(
            colour(base, "COLOR2", faded(colour, behind, base.field("MIN_ALPHA")), review));
  }

  /** Nothing is behind air, so it has no alpha. */
  static Material air(Block base, Review review) {
    int colour = colour(base, "COLOR", Material.AIR.color(), review);
    return Material.AIR.withColor(colour).withSecondColor(colour(base, "COLOR2", colour, review));
  }

  private static int colour(Block base, String field, int usual, Review review) {
    String text = base.field(field);
    if (COLOUR.matcher(text).matches()) {
      String digits = text.replace("#", "");
      return Integer.parseInt(
          digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits, 16);
    }
    if (!text.isEmpty()) {
      review.refuse(
          base,
          "\"%s\" is not a colour such as #e0c080. Pick it again."
              .formatted(Block.shortened(text)));
    }
    return usual;
  }

  private static int faded(int colour, int behind, String alpha) {
    double share = SHARE.matcher(alpha).matches() ? Double.parseDouble(alpha) : 1;
    int blend = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double channel = (colour >> shift & 0xFF) * share + (behind >> shift & 0xFF) * (1 - share);
      blend |= (int) Math.round(channel) << shift;
    }
    return blend;
  }
}
