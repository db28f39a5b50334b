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

  /** A job that has filled the heap must still finish, or its waiters would hang. */
  private final Failure lastResort =
      new Failure(null, new OutOfMemoryError("The heap was too full to record what it threw."));

  private boolean lastResortUnseen;

  synchronized Failure add(Job job, Throwable thrown) {
    try {
      Failure failure = new Failure(job, thrown);
      unseen.add(failure);
      return failure;
    } catch (OutOfMemoryError full) {
      lastResortUnseen = true;
      return lastResort;
    }
  }

  /** Returns the exception of {@code first}, with those of the others that nobody has seen. */
  synchronized JobFailedException report(Failure first, Collection<Failure> others) {
    JobFailedException exception = first.exception();
    markSeen(first);
    for (Failure other : others) {
      if (markSeen(other)) {
        exception.addSuppressed(other.exception());
      }
    }
    return exception;
  }

  synchronized void throwIfAny() {
    if (lastResortUnseen) {
      unseen.add(lastResort);
    }
    if (!unseen.isEmpty()) {
      throw report(unseen.first(), List.copyOf(unseen));
    }
  }

  private boolean markSeen(Failure failure) {
    boolean wasUnseen = unseen.remove(failure);
    if (failure == lastResort) {
      wasUnseen = lastResortUnseen;
      lastResortUnseen = false;
    }
    return wasUnseen;
  }
}
