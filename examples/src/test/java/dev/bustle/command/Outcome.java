package dev.bustle.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** What a user sees of one run of the command. */
record Outcome(int exitCode, String out, String err) {
  static final Path ROOT = Path.of(System.getProperty("bustle.root", ".."));

  static Outcome bustle(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        Bustle.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Outcome(exitCode, out.toString(), err.toString());
  }

  JsonNode json() throws JsonProcessingException {
    assertThat(exitCode).as(err).isZero();
    return new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(out);
  }

  void assertRefused(String cause) {
    assertThat(err).startsWith("bustle: ").contains(cause).hasLineCount(1);
    assertThat(exitCode).isEqualTo(2);
    assertThat(out).isEmpty();
  }
}
