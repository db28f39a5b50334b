package dev.bustle.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybackTest {
  /** Its state is the number of ticks. */
  private static final class Counter implements Simulation {
    long ticks;
    long bytes = 1;

    @Override
    public double tickRate() {
      return 32;
    }

    @Override
    public long ticks() {
      return ticks;
    }

    @Override
    public void step() {
      ticks++;
    }

    @Override
    public long hash() {
      return ticks;
    }

    @Override
    public Runnable snapshot() {
      long then = ticks;
      return () -> ticks = then;
    }

    @Override
    public long snapshotBytes() {
      return bytes;
    }
  }

  private Counter counter;
  private Playback playback;

  @BeforeEach
  void start() {
    counter = new Counter();
    playback = new Playback(() -> 0, true);
    playback.follow(counter);
  }

  @Property(seed = "1", tries = 100)
  void ticksAndTheirFractionAddUpToTheTimePassed(
      @ForAll @Size(min = 1, max = 40) List<@IntRange(max = 256) Integer> frames,
      @ForAll @IntRange(min = -3, max = 4) int doublings) {
    start();
    playback.speed((float) Math.pow(2, doublings));
    frames.forEach(frame -> playback.advance(frame / 1024.0));
    double due = frames.stream().mapToInt(frame -> frame).sum() / 32.0 * playback.speed();
    assertThat(counter.ticks).isEqualTo((long) due);
    assertThat(playback.alpha()).isEqualTo((float) (due % 1));
  }

  @Test
  void aSlowSimulationSlowsDownAndOwesNothing() {
    playback = new Playback(() -> counter.ticks * 30_000_000, true);
    playback.follow(counter);
    playback.advance(1);
    assertThat(counter.ticks).isEqualTo(2);
    playback.advance(0);
    assertThat(counter.ticks).isEqualTo(2);
  }

  @Test
  void anOffscreenWindowRunsEveryTickHoweverSlow() {
    playback = new Playback(() -> counter.ticks * 30_000_000, false);
    playback.follow(counter);
    playback.advance(1);
    assertThat(counter.ticks).isEqualTo(32);
  }

  @Test
  void aPauseRunsOnlySingleStepsAndNoneBeyondTheEnd() {
    playback.endAt(3);
    playback.stepOnce();
    playback.advance(1);
    playback.advance(1);
    assertThat(counter.ticks).isEqualTo(1);
    playback.pause(false);
    playback.advance(1);
    playback.stepOnce();
    playback.advance(1);
    assertThat(counter.ticks).isEqualTo(3);
    assertThat(playback.isOver()).isTrue();
  }

  @Test
  void rewindingGoesBackByHalfSecondsAndPlayingForgetsTheFuture() {
    playback.advance(2);
    playback.rewind();
    assertThat(counter.ticks).isEqualTo(48);
    playback.seek(20);
    assertThat(counter.ticks).isEqualTo(16);
    playback.seek(40);
    assertThat(counter.ticks).isEqualTo(32);
    playback.advance(1 / 32.0);
    playback.seek(100);
    assertThat(counter.ticks).isEqualTo(32);
  }

  @Test
  void seekingCanReturnToThePresent() {
    playback.advance(1.25);
    playback.seek(3);
    playback.seek(playback.history().last(0));
    assertThat(counter.ticks).isEqualTo(40);
  }

  @ParameterizedTest
  @CsvSource({"1, 2560", "1000000000000, 6400"})
  void theHistoryIsBoundedInLengthAndBytes(long bytes, long oldest) {
    counter.bytes = bytes;
    playback.advance(200);
    assertThat(playback.history().first(counter.ticks)).isEqualTo(oldest);
  }
}
