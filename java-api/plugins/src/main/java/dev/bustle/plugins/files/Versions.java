package dev.bustle.plugins.files;

import java.lang.module.ModuleDescriptor.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The versions that a plugin accepts, such as {@code >=1.2 <2}. With no bounds, any. */
public record Versions(List<Bound> bounds) {
  private static final Pattern VERSION =
      Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,3}(-\\w+(\\.\\w+){0,3})?");
  private static final Pattern BOUND = Pattern.compile("\\s*(>=|<=|>|<|=)\\s*([^\\s<>=]+)");

  record Bound(String relation, Version version) {
    boolean holds(Version other) {
      int order = other.compareTo(version);
      return relation.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }
  }

  static Versions parse(String text) {
    List<Bound> bounds = new ArrayList<>();
    String all = text.strip();
    Matcher bound = BOUND.matcher(all);
    for (int at = 0; at < all.length(); at = bound.end()) {
      if (!bound.region(at, all.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "\"%s\" is not a range of versions. Write it like >=1.2 <2.".formatted(all));
      }
      bounds.add(new Bound(bound.group(1), version(bound.group(2))));
    }
    return new Versions(bounds);
  }

  static Version version(String text) {
    if (!VERSION.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "\"%s\" is not a version. Write it like 1.2.0.".formatted(text));
    }
    return Version.parse(text);
  }

  public boolean accepts(Version version) {
    return bounds.stream().allMatch(bound -> bound.holds(version));
  }

  @Override
  public String toString() {
    return bounds.stream()
        .map(bound -> bound.relation + bound.version)
        .collect(Collectors.joining(" "));
  }
}
