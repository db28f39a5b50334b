package dev.bustle.sand;

import static dev.bustle.sand.Movement.*;

/** Materials for the engine's tests. */
final class Packs {
  static final Materials BASIC =
      Materials.of(
          Material.named("sand").withColor(0xD8B46A).withGrain(0.2).withMovement(POWDER),
          Material.named("water").withColor(0x2F74D0).withMovement(LIQUID),
          Material.named("oil").withColor(0x6B4A22).withMovement(LIQUID).withDensity(900),
          Material.named("gas").withColor(0xA8D890).withMovement(GAS),
          Material.named("rock").withColor(0x70747C).withGrain(0.15));

  private Packs() {}
}
