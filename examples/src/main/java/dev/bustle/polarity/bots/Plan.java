package dev.bustle.polarity.bots;

import dev.bustle.polarity.state.Polarity;

/**
 * Where a bot would like to be, and in which polarity.
 *
 * @param resolve how much damage it would risk for that polarity
 */
record Plan(float x, float y, Polarity polarity, float resolve) {}
