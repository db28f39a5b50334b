package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Random work on containers, against the JDK's collections filled by one thread. */
class ContainerModelTest {
  /** Runs the body in two parallel jobs, so that the second adds to what is there. */
  private static void addTwice(
      JobSystem jobs, int length, int batch, RangeJob body, Resource... resources) {
    JobHandle first = jobs.job("first").writes(resources).scheduleParallel(length, batch, body);
    jobs.job("second")
        .after(first)
        .writes(resources)
        .scheduleParallel(length, batch, body)
        .complete();
  }

  @Property(tries = 60, seed = "1")
  void parallelAddsGiveTheResultOfASerialRun(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 7) int threads,
      @ForAll @IntRange(max = 1500) int length,
      @ForAll @IntRange(min = 1, max = 100) int batch) {
    Random random = new Random(seed);
    int[][] items = new int[length][];
    Arrays.setAll(items, i -> random.ints(random.nextInt(4), -99, 99).toArray());
    IntList ints = IntList.create("ints");
    LongList longs = LongList.create("longs");
    FloatList floats = FloatList.create("floats");
    DoubleList doubles = DoubleList.create("doubles");
    IntQueue intQueue = IntQueue.create("int queue");
    LongQueue longQueue = LongQueue.create("long queue");
    LongMultiMap map = LongMultiMap.create("map");
    Counter counter = Counter.create("counter");
    Histogram histogram = Histogram.create("histogram", 5);
    DoubleReduction least = DoubleReduction.min("least");
    DoubleReduction most = DoubleReduction.max("most");
    Reduction<String> text = Reduction.create("text", "", String::concat);
    RangeJob body =
        (from, to) -> {
          if (from % 16 == 0) {
            Threads.letOthersRun();
          }
          for (int i = from; i < to; i++) {
            intQueue.addAll(items[i], 0, items[i].length);
            for (int value : items[i]) {
              ints.add(value);
              longs.add(value);
              floats.add((float) value);
              doubles.add(value);
              longQueue.add(value);
              map.add(value % 7, value);
              counter.add(value);
              histogram.add(Math.floorMod(value, 5), value);
              least.add(value);
              most.add(value);
              text.add(value + ",");
            }
          }
        };
    try (JobSystem jobs = JobSystem.create(threads)) {
      Resource[] all = {
        ints, longs, floats, doubles, intQueue, longQueue, map, counter, histogram, least, most,
        text
      };
      addTwice(jobs, length, batch, body, all);
    }

    int[] serial =
        IntStream.range(0, 2 * length).flatMap(i -> IntStream.of(items[i % length])).toArray();
    long[] wide = IntStream.of(serial).asLongStream().toArray();
    double[] real = IntStream.of(serial).asDoubleStream().toArray();
    Map<Long, List<Long>> grouped = new LinkedHashMap<>();
    long[] bins = new long[5];
    float[] narrow = new float[serial.length];
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < serial.length; i++) {
      grouped.computeIfAbsent(wide[i] % 7, key -> new ArrayList<>()).add(wide[i]);
      bins[Math.floorMod(serial[i], 5)] += serial[i];
      narrow[i] = (float) serial[i];
      joined.append(serial[i]).append(',');
    }
    assertThat(ints.toArray()).isEqualTo(intQueue.toArray()).isEqualTo(serial);
    assertThat(longs.toArray()).isEqualTo(longQueue.toArray()).isEqualTo(wide);
    assertThat(floats.toArray()).isEqualTo(narrow);
    assertThat(doubles.toArray()).isEqualTo(real);
    assertSame(map, grouped, List.copyOf(grouped.keySet()));
    assertThat(counter.get()).isEqualTo(IntStream.of(serial).sum());
    assertThat(histogram.toArray()).isEqualTo(bins);
    assertThat(least.get()).isEqualTo(Arrays.stream(real).summaryStatistics().getMin());
    assertThat(most.get()).isEqualTo(Arrays.stream(real).summaryStatistics().getMax());
    assertThat(text.get()).isEqualTo(joined.toString());
  }

  @Property(tries = 40, seed = "2")
  void aSumRoundsByBatchOnAnyThreads(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 7) int threads,
      @ForAll @IntRange(min = 1, max = 100) int batch) {
    double[] values = new Random(seed).doubles(1000, -20, 20).map(Math::sinh).toArray();
    double expected = 0;
    for (int pass = 0; pass < 2; pass++) {
      for (int from = 0; from < values.length; from += batch) {
        int to = Math.min(from + batch, values.length);
        expected += Arrays.stream(values, from, to).reduce(0, Double::sum);
      }
    }
    DoubleReduction sum = DoubleReduction.sum("sum");
    try (JobSystem jobs = JobSystem.create(threads)) {
      addTwice(
          jobs, 1000, batch, (from, to) -> Arrays.stream(values, from, to).forEach(sum::add), sum);
    }
    assertThat(sum.get()).isEqualTo(expected);
  }

  @Property(tries = 40, seed = "3")
  void aListAndAQueueFollowTheirModels(@ForAll long seed) {
    Random random = new Random(seed);
    IntList list = IntList.create("list");
    IntQueue queue = IntQueue.create("queue");
    List<Integer> listModel = new ArrayList<>();
    List<Integer> queueModel = new ArrayList<>();
    for (int step = 0; step < 1000; step++) {
      int action = random.nextInt(500);
      if (action == 0) {
        list.clear();
        queue.clear();
        listModel.clear();
        queueModel.clear();
      } else if (action < 230 || listModel.isEmpty()) {
        list.add(step);
        queue.add(step);
        listModel.add(step);
        queueModel.add(step);
      } else if (action < 235) {
        int[] many = random.ints(random.nextInt(1, 30)).toArray();
        list.addAll(many, 1, many.length - 1);
        queue.addAll(many, 1, many.length - 1);
        IntStream.of(many).skip(1).forEach(listModel::add);
        IntStream.of(many).skip(1).forEach(queueModel::add);
      } else {
        int index = random.nextInt(listModel.size());
        assertThat(list.get(index)).isEqualTo(listModel.set(index, -step));
        list.set(index, -step);
        assertThat(queue.get(index)).isEqualTo(queueModel.get(index));
        assertThat(list.removeLast()).isEqualTo(listModel.remove(listModel.size() - 1));
        assertThat(queue.removeFirst()).isEqualTo(queueModel.remove(0));
      }
      assertThat(list.size()).isEqualTo(queue.size()).isEqualTo(listModel.size());
    }
    assertThat(IntStream.of(list.toArray()).boxed().toList()).isEqualTo(listModel);
    assertThat(IntStream.of(queue.toArray()).boxed().toList()).isEqualTo(queueModel);
  }

  @Property(tries = 40, seed = "4")
  void aMultiMapFollowsItsModel(@ForAll long seed, @ForAll @IntRange(min = 1, max = 900) int keys) {
    Random random = new Random(seed);
    LongMultiMap map = LongMultiMap.create("map");
    Map<Long, List<Long>> model = new HashMap<>();
    List<Long> order = new ArrayList<>();
    for (long step = 1; step <= 2000; step++) {
      long key = (long) random.nextInt(keys) << 55;
      // The second clear finds a large table nearly empty.
      if (step == 1200 || step == 1205) {
        assertSame(map, model, order);
        map.clear();
        model.clear();
        order.clear();
      } else if (random.nextInt(4) > 0) {
        map.add(key, step);
        if (!model.containsKey(key)) {
          order.add(key);
        }
        model.computeIfAbsent(key, absent -> new ArrayList<>()).add(step);
      } else {
        assertThat(map.remove(key)).isEqualTo(model.getOrDefault(key, List.of()).size());
        if (model.remove(key) != null) {
          Collections.swap(order, order.indexOf(key), order.size() - 1);
          order.remove(order.size() - 1);
        }
        assertThat(map.get(key)).isEmpty();
      }
    }
    assertSame(map, model, order);
  }

  private static void assertSame(LongMultiMap map, Map<Long, List<Long>> model, List<Long> keys) {
    assertThat(Arrays.stream(map.keys()).boxed().toList()).isEqualTo(keys);
    assertThat(map.size()).isEqualTo(model.values().stream().mapToInt(List::size).sum());
    model.forEach(
        (key, values) -> {
          List<Long> visited = new ArrayList<>();
          map.forEach(key, visited::add);
          assertThat(Arrays.stream(map.get(key)).boxed().toList())
              .isEqualTo(visited)
              .isEqualTo(values);
          assertThat(map.count(key)).isEqualTo(values.size());
        });
  }
}
