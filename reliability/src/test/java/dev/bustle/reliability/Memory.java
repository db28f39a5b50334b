package dev.bustle.reliability;

import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What this JVM holds once all garbage has gone, in kB. Only Linux tells what is resident. */
record Memory(long heap, long direct, long resident, long classes) {
  private static final Path STATUS = Path.of("/proc/self/status");

  static Memory now() throws IOException, InterruptedException {
    // Cleaners run on threads of their own, and what they free takes another collection.
    for (int i = 0; i < 3; i++) {
      System.gc();
      Thread.sleep(10);
    }
    System.gc();
    List<String> status = Files.exists(STATUS) ? Files.readAllLines(STATUS) : List.of();
    return new Memory(
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10,
        ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum()
            >> 10,
        status.stream()
            .filter(line -> line.startsWith("RssAnon:"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .sum(),
        ManagementFactory.getClassLoadingMXBean().getLoadedClassCount());
  }
}
