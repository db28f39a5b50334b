package dev.bustle.jobs;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** Writes the Trace Event Format's object form: a complete event a span, and threads' names. */
final class TraceJson {
  private static final String HEAD =
      """
      {"traceEvents":[
      {"ph":"M","name":"process_name","pid":1,"args":{"name":"Bustle"}}\
      """;
  // No "displayTimeUnit": some releases of Perfetto take it for the unit of the times themselves.
  private static final String TAIL =
      "\n],\"otherData\":{\"format\":\"bustle-trace\",\"version\":1}}\n";
  private static final String THREAD =
      ",\n{\"ph\":\"M\",\"name\":\"thread_name\",\"pid\":1,\"tid\":%s,\"args\":{\"name\":%s}}";
  private static final String SPAN =
      ",\n{\"ph\":\"X\",\"name\":%s,\"cat\":\"%s\",\"pid\":1,\"tid\":%s,\"ts\":%s,\"dur\":%s}";

  private TraceJson() {}

  static void write(List<Profile.Span> spans, Writer out) throws IOException {
    out.write(HEAD);
    Set<Long> namedThreads = new HashSet<>();
    for (Profile.Span span : spans) {
      if (namedThreads.add(span.threadId())) {
        out.write(THREAD.formatted(span.threadId(), quoted(span.threadName())));
      }
      out.write(
          SPAN.formatted(
              quoted(span.name()),
              span.isJob() ? "job" : "span",
              span.threadId(),
              microseconds(span.startNanos() - spans.get(0).startNanos()),
              microseconds(span.durationNanos())));
    }
    out.write(TAIL);
  }

  private static String microseconds(long nanos) {
    return BigDecimal.valueOf(nanos, 3).toPlainString();
  }

  private static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        json.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        json.append(c);
      }
    }
    return json.append('"').toString();
  }
}
