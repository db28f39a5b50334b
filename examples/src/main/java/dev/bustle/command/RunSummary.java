package dev.bustle.command;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import java.util.HexFormat;
import java.util.Locale;

/** What the summary of every simulation says, for people and for programs. */
record RunSummary(String backend, String isa, int threads, long ticks, long hash, TickTimes times) {
  RunSummary(Backend backend, int threads, long ticks, long hash, TickTimes times) {
    this(backend.name(), backend.isa(), threads, ticks, hash, times);
  }

  ObjectNode json() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("backend", backend);
    json.put("isa", isa);
    json.put("threads", threads);
    json.put("ticks", ticks);
    json.put("hash", HexFormat.of().toHexDigits(hash));
    json.put("ms_per_tick", times.millisecondsAt(50));
    json.put("ms_per_tick_p99", times.millisecondsAt(99));
    return json;
  }

  String text() {
    return String.format(
        Locale.ROOT,
        "%.3f ms a tick, %.3f at the 99th percentile, on %d %s, %s%nhash %016x",
        times.millisecondsAt(50),
        times.millisecondsAt(99),
        threads,
        threads == 1 ? "thread" : "threads",
        backend.equals("native") ? backend + " " + isa : backend,
        hash);
  }
}
