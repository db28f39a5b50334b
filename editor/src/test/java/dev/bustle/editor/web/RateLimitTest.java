package dev.bustle.editor.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimitTest {
  @Test
  void eachSecondAdmitsAThousand() {
    AtomicLong nanos = new AtomicLong(-1_000_000_000);
    RateLimit rate = new RateLimit(nanos::get);
    for (int second = 0; second < 3; second++) {
      assertThat(IntStream.range(0, 1500).filter(event -> rate.admits()).count()).isEqualTo(1000);
      nanos.addAndGet(999_999_999);
      assertThat(rate.admits()).isFalse();
      nanos.incrementAndGet();
    }
  }
}
