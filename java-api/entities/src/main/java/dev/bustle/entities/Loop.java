package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * Runs a lambda over a chunk's rows, in a clone of {@link LoopTemplate} that is the lambda's own.
 */
abstract class Loop {
  private static final byte[] TEMPLATE = template();

  /** A clone refers to no component and no lambda, so it goes when the lambda's class does. */
  private static final ClassValue<Loop> CLONES =
      new ClassValue<>() {
        @Override
        protected Loop computeValue(Class<?> lambda) {
          try {
            Class<?> clone = MethodHandles.lookup().defineHiddenClass(TEMPLATE, true).lookupClass();
            return (Loop) clone.getDeclaredConstructor().newInstance();
          } catch (ReflectiveOperationException e) {
            throw new LinkageError("The loop could not be cloned.", e);
          }
        }
      };

  abstract void run(Object body, Arguments in, int from, int to, boolean @Nullable [] included);

  static Visitor over(Object body) {
    Loop loop = CLONES.get(requireNonNull(body, "body").getClass());
    return (batch, block, from, to, included) ->
        loop.run(body, batch.arguments(block), from, to, included);
  }

  private static byte[] template() {
    try (InputStream in = LoopTemplate.class.getResourceAsStream("LoopTemplate.class")) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
