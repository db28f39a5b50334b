package dev.bustle.jobs;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The failures of one job system that have not been thrown to anybody yet. */
final class UnseenFailures {
  private final NavigableSet<Failure> unseen =
      new TreeSet<>(Comparator.comparingLong(Failure::order));

  synchronized Failure add(Failure failure) {
    unseen.add(failure);
    return failure;
  }

  /** Returns the exception of {@code first}, with those of the others that nobody has seen. */
  synchronized JobFailedException report(Failure first, Collection<Failure> others) {
    unseen.remove(first);
    JobFailedException exception = first.exception();
    for (Failure other : others) {
      if (unseen.remove(other)) {
        exception.addSuppressed(other.exception());
      }
    }
    return exception;
  }

  synchronized void throwIfAny() {
    if (!unseen.isEmpty()) {
      throw report(unseen.first(), List.copyOf(unseen));
    }
  }
}
