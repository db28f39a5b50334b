package dev.bustle.plugins.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DescriptorTest {
  private static final String CLEAN =
      "id = frost\nversion = 1.2.0\nbustle = >=0.1\nneeds = snow >=1 <2, wind\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFid=frost\r\nversion=1.2.0\r\nbustle=>=0.1\r\nneeds=snow>=1<2,wind",
        "# A title\n\n ID: Frost \rVersion \"1.2.0\"\nformat = 1\nBustle = >= 0.1\nneeds = Snow >= 1 < 2; \\\n  wind,\n\n"
      })
  void aFileAsPeopleTypeItReadsAsACleanOne(String text) {
    assertThat(parse(text)).isEqualTo(parse(CLEAN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.2.0 | one | line 2: \"one\" is not a version",
        "frost | a b | line 1: \"a b\" is not a plugin's id",
        ">=0.1 | 0.1 | line 3: \"0.1\" is not a range of versions",
        "needs | need | line 4: there is no key \"need\". Did you mean \"needs\"?",
        "needs | ID | line 4: \"ID\" is given twice",
        "id = | # | has no \"id\"",
        "needs | format | not of format 1"
      })
  void aFaultNamesItsLineAndRemedy(String old, String with, String message) {
    assertThatThrownBy(() -> parse(CLEAN.replace(old, with)))
        .hasMessageContainingAll("a.jar: bustle-plugin.properties", message);
  }

  @Property(seed = "1", tries = 300)
  void aRangeHoldsWhatNumbersSay(
      @ForAll @IntRange(max = 12) int low,
      @ForAll @IntRange(max = 12) int high,
      @ForAll @IntRange(max = 12) int minor) {
    Versions range = Versions.parse(">=1.%s <1.%s".formatted(low, high));
    assertThat(range.accepts(Versions.version("1." + minor + ".0")))
        .isEqualTo(low <= minor && minor < high);
  }

  @Test
  void bustlesVersionIsTheProjects() throws IOException {
    assertThat(Files.readString(Places.projectFile("CMakeLists.txt")))
        .contains("Bustle VERSION " + Descriptor.BUSTLE + " ");
    assertThat(Files.readString(Places.projectFile("pom.xml")))
        .containsPattern("bustle-parent</artifactId>\\s*<version>" + Descriptor.BUSTLE);
  }

  private static Descriptor parse(String text) {
    return Descriptor.parse(Path.of("a.jar"), text);
  }
}
