package dev.bustle.sand.blocks.compiler;

import dev.bustle.sand.Place;
import dev.bustle.sand.Property;
import dev.bustle.sand.Turns;
import dev.bustle.sand.Value;
import java.util.Map;
import java.util.function.BinaryOperator;

/** What the choices in the blocks' menus mean, by their saved names in lower case. */
final class Menus {
  static final Map<String, Place> DIRECTIONS =
      Map.of(
          "here", Place.HERE,
          "up", Place.UP,
          "down", Place.DOWN,
          "left", Place.LEFT,
          "right", Place.RIGHT,
          "upleft", Place.UP_LEFT,
          "upright", Place.UP_RIGHT,
          "downleft", Place.DOWN_LEFT,
          "downright", Place.DOWN_RIGHT,
          "rand", Place.RANDOM);

  static final Map<String, Turns> TRANSFORMATIONS =
      Map.of(
          "none", Turns.NONE,
          "horizontalreflection", Turns.MIRROR_X,
          "verticalreflection", Turns.MIRROR_Y,
          "reflection", Turns.MIRROR_BOTH,
          "rotation", Turns.EIGHTHS);

  static final Map<String, Property> PROPERTIES =
      Map.of(
          "opacity", Property.OPACITY,
          "colorfade", Property.COLOR_FADE,
          "hueshift", Property.HUE_SHIFT,
          "extra", Property.EXTRA,
          "extra2", Property.EXTRA2,
          "extra3", Property.EXTRA3);

  static final Map<String, BinaryOperator<Value>> OPERATORS =
      Map.of(
          "addition", Value::plus,
          "subtraction", Value::minus,
          "multiplication", Value::times,
          "division", Value::dividedBy,
          "modulo", Value::modulo,
          "difference", Value::difference);

  private Menus() {}
}
