package dev.bustle.reliability;

import dev.bustle.testing.Places;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what the library's modules export. */
final class Api {
  private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

  /** These need a cluster and a graphics card. */
  private static final Set<String> LEFT_OUT = Set.of("spark", "sand-gpu");

  private Api() {}

  static List<Executable> calls() throws IOException, ClassNotFoundException {
    return types().stream()
        .flatMap(
            type ->
                Stream.<Executable>concat(
                    Arrays.stream(type.getDeclaredMethods()),
                    Arrays.stream(type.getConstructors())))
        .filter(call -> Modifier.isPublic(call.getModifiers()) && !call.isSynthetic())
        .filter(call -> !call.getDeclaringClass().isEnum() || !call.getName().startsWith("value"))
        .sorted(Comparator.comparing(Executable::toString))
        .toList();
  }

  static String name(Executable call) {
    return call.getDeclaringClass().getSimpleName() + "." + call.getName();
  }

  private static List<Class<?>> types() throws IOException, ClassNotFoundException {
    List<Class<?>> types = new ArrayList<>();
    for (Path module : children(Places.projectFile("java-api"))) {
      Path source = module.resolve("src/main/java");
      Path info = source.resolve("module-info.java");
      if (!Files.exists(info) || LEFT_OUT.contains(module.getFileName().toString())) {
        continue;
      }
      for (Matcher export = EXPORT.matcher(Files.readString(info)); export.find(); ) {
        for (Path file : children(source.resolve(export.group(1).replace('.', '/')))) {
          String name = file.getFileName().toString();
          if (name.matches("\\w+\\.java")) {
            add(Class.forName(export.group(1) + "." + name.replace(".java", "")), types);
          }
        }
      }
    }
    return types;
  }

  private static void add(Class<?> type, List<Class<?>> types) {
    if (Modifier.isPublic(type.getModifiers()) && !Throwable.class.isAssignableFrom(type)) {
      types.add(type);
      Arrays.stream(type.getDeclaredClasses()).forEach(nested -> add(nested, types));
    }
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
