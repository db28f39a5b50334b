package dev.bustle.polarity;

import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import org.jspecify.annotations.Nullable;

/**
 * All that decides one tick.
 *
 * @param retry goes back to the last checkpoint first
 * @param begin starts that level first
 */
public record Move(Helm first, Helm second, boolean retry, @Nullable Level begin) {
  public Move(Helm first, Helm second) {
    this(first, second, false, null);
  }
}
