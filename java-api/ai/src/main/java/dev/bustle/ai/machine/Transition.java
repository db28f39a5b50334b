package dev.bustle.ai.machine;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A way out of a state, which is taken when everything that it asks for holds. */
public record Transition(
    String label,
    @Nullable String event,
    long afterMicros,
    boolean whenDone,
    @Nullable Predicate<Object> guard,
    String target) {}
