package dev.bustle.bindings;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlockKernelsTest {
  @ParameterizedTest
  @CsvSource({
    "-1, 4096, 0, 0, the count is negative",
    "11, 4096, 0, 0, the birds are too short",
    "10, 5000, 0, 0, not a power of two",
    "10, 8192, 0, 0, the scratch is too short",
    "10, 4096, 0, 11, outside the flock",
    "10, 4096, 3, 10, the kernel is unknown"
  })
  void aBadCallNeverReachesAKernel(int count, int cells, int kernel, int to, String fault) {
    Words parameters = new Words(Core.FLOCK_PARAMETERS);
    Words birds = new Words(10L * Core.BIRD_WORDS);
    Words scratch = new Words(FlockKernels.scratchWords(10, 4096));

    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                new FlockKernels(Isa.SSE4, parameters, birds, scratch, count, cells)
                    .run(kernel, 0, to))
        .withMessageContaining(fault);
  }
}
