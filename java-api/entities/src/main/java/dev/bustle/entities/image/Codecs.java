package dev.bustle.entities.image;

import dev.bustle.entities.Codec;
import org.jspecify.annotations.Nullable;

/** Finds the codec of a plain-object component by its name. */
public interface Codecs {
  Codecs NONE = name -> null;

  @Nullable Codec<Object> of(String name);
}
