package dev.bustle.entities;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.ResourceToken;
import dev.bustle.jobs.internal.Handles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The jobs that a world has yet to complete, and which of them last used each resource. */
final class Dependencies {
  /** Bounds the memory of a program that schedules for ever and never updates. */
  private static final int MAX_PENDING = 4096;

  private final Map<ResourceToken, Users> users = new HashMap<>();
  private final List<JobHandle> pending = new ArrayList<>();

  private static final class Users {
    JobHandle writer = JobHandle.NONE;
    final List<JobHandle> readers = new ArrayList<>();
  }

  /** Returns what a job with these uses must wait for. */
  JobHandle before(Collection<ResourceToken> reads, Collection<ResourceToken> writes) {
    Set<JobHandle> handles = new LinkedHashSet<>();
    for (ResourceToken token : reads) {
      Users last = users.get(token);
      if (last != null) {
        handles.add(last.writer);
      }
    }
    for (ResourceToken token : writes) {
      Users last = users.get(token);
      if (last != null) {
        handles.add(last.writer);
        handles.addAll(last.readers);
      }
    }
    return JobHandle.combineDependencies(stillPending(handles));
  }

  void add(JobHandle job, Collection<ResourceToken> reads, Collection<ResourceToken> writes) {
    pending.add(job);
    for (ResourceToken token : reads) {
      users.computeIfAbsent(token, unused -> new Users()).readers.add(job);
    }
    for (ResourceToken token : writes) {
      Users last = users.computeIfAbsent(token, unused -> new Users());
      last.writer = job;
      last.readers.clear();
    }
  }

  boolean isFull() {
    return pending.size() >= MAX_PENDING;
  }

  void completeUsersOf(ResourceToken token) {
    if (users.containsKey(token)) {
      try {
        before(List.of(), List.of(token)).complete();
      } finally {
        users.remove(token);
      }
    }
  }

  void completeAll() {
    try {
      JobHandle.completeAll(stillPending(pending));
    } finally {
      pending.clear();
      users.clear();
    }
  }

  /**
   * Leaves out what has been completed, so that a failure is thrown once and stops no later job.
   */
  private static JobHandle[] stillPending(Collection<JobHandle> handles) {
    JobHandle[] kept = new JobHandle[handles.size()];
    int count = 0;
    for (JobHandle handle : handles) {
      if (Handles.isPending(handle)) {
        kept[count++] = handle;
      }
    }
    return Arrays.copyOf(kept, count);
  }
}
