package dev.bustle.sand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AutomatonTest {
  private static final String GLIDER = "bo$2bo$3o!";

  private final JobSystem jobs = JobSystem.create(1);

  @AfterEach
  void close() {
    jobs.close();
  }

  private Automaton run(String rle, String rule, int generations) {
    return run(Automaton.create(jobs, CellPattern.parse(rle, rule)), generations);
  }

  private static Automaton run(Automaton automaton, int generations) {
    for (int i = 0; i < generations; i++) {
      automaton.step();
    }
    return automaton;
  }

  @Test
  void theRPentominoSettlesAtItsPublishedPopulation() {
    CellPattern end = run("b2o$2o$bo!", "Life", 1103).pattern();

    assertThat(List.of(end.population(), end.width(), end.height())).containsExactly(116, 501, 525);
  }

  @Test
  void aGliderTravelsFarInASmallGrid() {
    Automaton life = run(GLIDER, "Life", 2000);

    assertThat(life.pattern().toRle())
        .isEqualTo("#CXRLE Pos=500,500 Gen=2000\nx = 3, y = 3, rule = B3/S23\n" + GLIDER + "\n");
    assertThat(life.grid().width()).isLessThan(200);
  }

  @Test
  void everyElementaryRuleMatchesItsDefinition() {
    for (int rule = 0; rule < 256; rule++) {
      String start = "#CXRLE Pos=-6,-4\nx = 13, y = 1\nob2o3bo2b3o!";
      // Going on from a save must not disturb the rows that are still to come.
      String half = run(start, "W" + rule + ":P13,9", 3).pattern().toRle();
      CellPattern rows = run(Automaton.create(jobs, CellPattern.parse(half)), 5).pattern();

      for (int y = -3; y <= 4; y++) {
        for (int x = -6; x <= 6; x++) {
          int above = 4 * rows.get(x - 1, y - 1) + 2 * rows.get(x, y - 1) + rows.get(x + 1, y - 1);
          assertThat(rows.get(x, y)).as("rule %s", rule).isEqualTo(rule >> above & 1);
        }
      }
    }
  }

  @Test
  void theAntBuildsItsHighway() {
    Automaton ant = run("B!", "Langton's ant", 10_400);
    int before = ant.population();

    assertThat(run(ant, 104).population()).isEqualTo(before + 12);
  }

  @Test
  void greenbergHastingsSendsOutARing() {
    CellPattern wave = run("A!", "Greenberg-Hastings", 9).pattern();

    for (int y = -10; y <= 10; y++) {
      for (int x = -10; x <= 10; x++) {
        int distance = Math.abs(x) + Math.abs(y);
        assertThat(wave.get(x, y)).isEqualTo(distance == 9 ? 1 : distance == 8 ? 2 : 0);
      }
    }
  }

  @Test
  void theContactProcessHasItsChances() {
    String stripes = "100o2$".repeat(50) + "!";

    CellPattern next = run(stripes, "Contact/0.3/0.1:T100,100", 1).pattern();

    int[] infected = new int[2];
    for (int at = 0; at < 10_000; at++) {
      infected[at / 100 % 2] += next.get(at % 100 - 50, at / 100 - 50);
    }
    assertThat(infected[0] / 5000.0).isCloseTo(0.9, within(0.02));
    assertThat(infected[1] / 5000.0).isCloseTo(0.3, within(0.02));
    assertThat(run("o!", "Contact", 100).population()).isEqualTo(201 * 201);
    assertThat(run("o!", "contactV", 10).population()).isEqualTo(10 * 10 + 11 * 11);
  }

  @ParameterizedTest
  @ValueSource(strings = {"B2/S", "B013/S2", "Contact/0.9/0.1", "/2/3", "W73:T70,120"})
  void aRestoredRunGoesOnTheSameOnAnotherBackend(String rule) {
    Automaton automaton = run("2o$2o!", rule, 11);
    Automaton.Snapshot early = automaton.snapshot();
    long hash = run(automaton, 90).hash();

    automaton.restore(early);
    automaton.useBackend(Backend.java());

    assertThat(automaton.hash()).isNotEqualTo(hash);
    assertThat(run(automaton, 90).hash()).isEqualTo(hash);
  }

  @Test
  void cellsDrawnAtTheEdgeGetRoom() {
    Automaton life = run(GLIDER, "Life", 3);
    life.clear();
    long x = life.left();
    for (int y = 0; y < 3; y++) {
      life.set(x, y, 1);
    }

    assertThat(run(life, 1).pattern().get(x - 1, 1)).isOne();
    assertThat(life.population()).isEqualTo(3);
  }

  @Test
  void aPatternThatOutgrowsTheLargestGridIsStoppedWhole() {
    Automaton seeds = run("o16378bo$o16378bo!", "B2/S", 2);
    String before = seeds.pattern().toRle();

    assertThatThrownBy(seeds::step).hasMessageContaining("spans 16384 x", "limit is 16384");
    assertThat(seeds.pattern().toRle()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          23/3                  | B3/S23
          s32/b3                | B3/S23
          b3 / s23 : t 30, 20   | B3/S23:T30,20
          highlife:p9           | B36/S23:P9,9
          B2                    | B2/S
          B2/S/C3               | /2/3
          Greenberg-Hastings/7  | /1234/7V
          Rule 110              | W110
          contact/.50           | Contact/0.5/0
          """)
  void aRuleHasManySpellings(String typed, String usual) {
    assertThat(CellPattern.parse("o!", typed).rule()).isEqualTo(usual);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x = 1, y = 1, rule = Lief;o!           | line 1: The rule "Lief" is not known. Did you mean "Life"?
          x = 1, y = 1, rule = B2a/S;o!          | line 1: The rule "B2a/S" is not known
          x = 1, y = 1, rule = B9/S;o!           | line 1: A count of neighbours is 9
          x = 1, y = 1, rule = W256;o!           | must be from 0 to 255
          x = 1, y = 1, rule = W31;o!            | needs a bounded grid
          x = 1, y = 1, rule = Contact/2;o!      | must be from 0 to 1
          x = 1, y = 1, rule = Life:K5*,5;o!     | is not supported
          x = 1, y = 1, rule = Life:T99999,5;o!  | must be from 0 to 16384
          x = 9, y = 1, rule = Life:T5,5;9o!     | reach outside the grid
          ;x = three;o!                          | line 2: the header is faulty
          x = 3, y = 1;o$;3O!                    | line 3: it has state 15
          x = 3, y = 1;3 o!                      | line 2: a space follows the count
          x = 3, y = 1;o?o!                      | line 2: "?", in column 2
          x = 3, y = 1;99999999999999999999o!    | line 2: a pattern may be 16384
          x = 3, y = 1;99999999999999999999$o!   | line 2: a pattern may be 16384
          ;#CXRLE Pos=1;o!                       | line 2: write this line like
          ;#C only a remark                      | no pattern in it
          """)
  void aFaultyFileIsRefusedWithItsLine(String lines, String message) {
    assertThatThrownBy(() -> CellPattern.parse(lines.replace(';', '\n')))
        .isInstanceOf(SandFileException.class)
        .hasMessageContaining(message);
  }

  @net.jqwik.api.Property(tries = 40, seed = "4")
  void whatIsSavedIsReadBack(
      @ForAll @Size(max = 200) List<@IntRange(max = 254) Integer> states,
      @ForAll @IntRange(min = 1, max = 20) int width) {
    try (JobSystem own = JobSystem.create(1)) {
      Automaton automaton = Automaton.create(own, CellPattern.parse("b!", "/2/255:P50,500"));
      for (int at = 0; at < states.size(); at++) {
        automaton.set(at % width - 7, at / width - 9, states.get(at));
      }

      String rle = automaton.pattern().toRle();

      CellPattern read = CellPattern.parse(rle);
      for (int at = 0; at < states.size(); at++) {
        assertThat(read.get(at % width - 7, at / width - 9)).isEqualTo(states.get(at));
      }
      assertThat(rle.lines()).allMatch(line -> line.length() <= 70);
    }
  }
}
