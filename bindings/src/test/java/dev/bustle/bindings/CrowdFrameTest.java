package dev.bustle.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Field;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrowdFrameTest {
  private static final int SLOTS = 2048;

  private final CrowdFrame frame = new CrowdFrame();
  private final Words scratch = new Words(CrowdFrame.SCRATCH_WORDS);
  private final Isa isa = NativeCore.get().isas().get(0);

  @BeforeEach
  void layOut() {
    frame.setTable(Core.TABLE_AGENTS, new Words((long) SLOTS * Core.AGENT_COLUMNS));
    frame.setTable(Core.TABLE_CELLS, new Words(257));
    frame.setInteger(Core.FRAME_STRIDE, SLOTS);
    frame.setInteger(Core.FRAME_CELL_MASK, 255);
  }

  @Test
  void aKernelWorksOnTheWordsThatJavaSees() {
    frame.setReal(Core.FRAME_ROWS_PER_METRE, 1);
    frame.setInteger(Core.FRAME_CELL_ROW, 16);
    Words agents = frame.table(Core.TABLE_AGENTS);
    agents.floats().put(Core.AGENT_X * SLOTS, 2.6f).put(Core.AGENT_Z * SLOTS, 3.5f);
    frame.run(isa, Core.CROWD_CELL_KEYS, scratch, 0, 1);
    assertThat(agents.ints().get(Core.AGENT_KEY * SLOTS)).isEqualTo(3 * 16 + 5);
  }

  @ParameterizedTest
  @CsvSource({
    "0, -16, 0",
    "0, 0, 2049",
    "0, 3, 9",
    "0, 32, 16",
    "1, 0, 257",
    "2, 0, 1025",
    "99, 0, 1"
  })
  void aWrongRangeOrKernelIsRefused(int kernel, int from, int to) {
    assertThatThrownBy(() -> frame.run(isa, kernel, scratch, from, to))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void tablesThatAreTooShortAreRefused() {
    assertThatThrownBy(() -> frame.run(isa, Core.CROWD_WALLS, new Words(9), 0, 16))
        .hasMessageContaining("scratch");
    frame.setInteger(Core.FRAME_STRIDE, 2 * SLOTS);
    assertThatThrownBy(() -> frame.run(isa, Core.CROWD_WALLS, scratch, 0, 16))
        .hasMessageContaining("agents are too short");
  }

  @Test
  void noConstantOfTheModelBecameADouble() {
    assertThat(Core.class.getFields())
        .filteredOn(field -> field.getType() == double.class)
        .extracting(Field::getName)
        .as("macros to add to CorePreset")
        .isEmpty();
  }
}
