package dev.bustle.jobs;

import dev.bustle.support.Heap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One recording: a ring of spans in the order of their ends, and one of the graph's nodes. All
 * threads share the rings, so memory does not grow with their number and all cover the same time.
 */
final class Recorder {
  final long startedAt = System.nanoTime();

  private final int capacity;
  private final SpinLock lock = new SpinLock();
  private final ArrayDeque<GraphNode> nodes = new ArrayDeque<>();

  // Allocated at the start, so that a job still finishes when the heap is full.
  private final String[] names;
  private final String[] threadNames;
  private final long[] threadIds;
  private final long[] jobs;
  private final long[] starts;
  private final long[] ends;
  private long spans;
  private long lastDroppedEnd;

  Recorder(int capacity) {
    Heap.require(capacity, 40, "spans of a profile");
    this.capacity = capacity;
    names = new String[capacity];
    threadNames = new String[capacity];
    threadIds = new long[capacity];
    jobs = new long[capacity];
    starts = new long[capacity];
    ends = new long[capacity];
  }

  /** Records a span of the calling thread that ends now. */
  void addSpan(String name, long job, long start) {
    Thread thread = Thread.currentThread();
    lock.lock();
    try {
      int slot = (int) (spans % capacity);
      lastDroppedEnd = ends[slot];
      names[slot] = name;
      threadNames[slot] = thread.getName();
      threadIds[slot] = thread.getId();
      jobs[slot] = job;
      starts[slot] = start;
      ends[slot] = System.nanoTime();
      spans++;
    } finally {
      lock.unlock();
    }
  }

  /** The job may have finished and dropped its uses and dependencies, so the caller passes them. */
  void addNode(Job job, @Nullable Use uses, Job[] dependencies) {
    synchronized (nodes) {
      if (nodes.size() == capacity) {
        nodes.removeFirst();
      }
      nodes.addLast(new GraphNode(job, uses, dependencies));
    }
  }

  Profile capture(long since) {
    List<Profile.Span> captured = new ArrayList<>();
    boolean truncated;
    lock.lock();
    try {
      for (long i = spans - 1; i >= Math.max(0, spans - capacity); i--) {
        int slot = (int) (i % capacity);
        if (ends[slot] - since < 0) {
          break;
        }
        captured.add(
            new Profile.Span(
                names[slot],
                jobs[slot],
                threadIds[slot],
                threadNames[slot],
                starts[slot],
                ends[slot]));
      }
      truncated = spans > capacity && lastDroppedEnd - since >= 0;
    } finally {
      lock.unlock();
    }
    return new Profile(captured, nodesSince(since), truncated);
  }

  private List<GraphNode> nodesSince(long since) {
    List<GraphNode> captured = new ArrayList<>();
    synchronized (nodes) {
      for (Iterator<GraphNode> latest = nodes.descendingIterator(); latest.hasNext(); ) {
        GraphNode node = latest.next();
        if (node.scheduledAt - since < 0) {
          break;
        }
        captured.add(node);
      }
    }
    return captured;
  }
}
