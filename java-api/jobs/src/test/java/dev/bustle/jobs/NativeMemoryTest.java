package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.jobs.internal.NativeMemory;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class NativeMemoryTest {
  private final NativeFloatColumn floats = NativeFloatColumn.allocate("x", 4);

  @Test
  void lendsTheColumnsOwnMemory() {
    NativeIntColumn ints = NativeIntColumn.allocate("i", 3);
    NativeByteColumn bytes = NativeByteColumn.allocate("b", 3);
    NativeMemory.toWrite(floats, 1, 2).putFloat(4, 2.5f);
    NativeMemory.toWrite(ints, 2, 1).putInt(0, 258);
    NativeMemory.toWrite(bytes, 1, 1).put(0, (byte) 9);
    assertThat(floats.toArray()).containsExactly(0, 0, 2.5f, 0);
    assertThat(ints.toArray()).containsExactly(0, 0, 258);
    assertThat(bytes.toArray()).containsExactly(0, 9, 0);

    ByteBuffer read = NativeMemory.toRead(floats, 2, 2);
    assertThat(read.isDirect() && read.isReadOnly()).isTrue();
    assertThat(read.capacity()).isEqualTo(8);
    assertThat(read.getFloat(0)).isEqualTo(2.5f);
  }

  @Test
  void refusesHeapColumnsAndBadRanges() {
    assertThatThrownBy(() -> NativeMemory.toRead(FloatColumn.allocate("x", 1), 0, 1))
        .hasMessageContaining("is on the heap");
    assertThatThrownBy(() -> NativeMemory.toWrite(floats, 3, 2))
        .hasMessageContaining("length of 4");
  }

  @Test
  void keepsToTheSafetyRulesInEveryMode() {
    try (JobSystem jobs = JobSystem.create(2)) {
      RangeJob own = (from, to) -> NativeMemory.toWrite(floats, from, 1).putFloat(0, (float) from);
      RangeJob all = (from, to) -> NativeMemory.toWrite(floats, 0, 4);
      JobHandle kernel = jobs.job("kernel").writes(floats).scheduleParallel(4, 1, own);
      assertThatThrownBy(() -> NativeMemory.toRead(floats, 0, 4))
          .hasMessageContaining("still writes");
      kernel.complete();
      assertThat(floats.toArray()).containsExactly(0, 1, 2, 3);

      assertThatThrownBy(jobs.job("a").scheduleParallel(4, 1, own)::complete)
          .hasMessageContaining("did not declare");
      assertThatThrownBy(jobs.job("a").reads(floats).scheduleParallel(4, 1, own)::complete)
          .hasMessageContaining("declared with reads");
      assertThatThrownBy(jobs.job("a").writes(floats).scheduleParallel(4, 1, all)::complete)
          .hasMessageContaining("outside its batch");
      jobs.job("a").writesAnywhere(floats).scheduleParallel(4, 1, all).complete();
    }
  }
}
