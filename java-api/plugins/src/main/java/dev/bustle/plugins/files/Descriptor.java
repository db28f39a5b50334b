package dev.bustle.plugins.files;

import dev.bustle.plugins.PluginException;
import dev.bustle.support.NearMiss;
import java.io.IOException;
import java.io.StringReader;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Who a plugin is.
 *
 * @param needs the plugins that must load first, by id
 */
public record Descriptor(String id, Version version, Map<String, Versions> needs) {
  public static final Version BUSTLE = Version.parse("1.0.0");

  static final String FILE = "bustle-plugin.properties";

  private static final List<String> KEYS = List.of("format", "id", "version", "bustle", "needs");
  private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");
  private static final Pattern NEED = Pattern.compile("([^\\s<>=]*)(.*)", Pattern.DOTALL);

  private record Entry(int line, String value) {}

  /** Ids ignore letter case. */
  public static String id(String typed) {
    String id = typed.toLowerCase(Locale.ROOT);
    if (!ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "\"%s\" is not a plugin's id. Use up to 64 letters, digits, dots, dashes and underscores."
              .formatted(typed));
    }
    return id;
  }

  static Descriptor parse(Path jar, String text) {
    Map<String, Entry> entries = entries(jar, text);
    entries.putIfAbsent("format", new Entry(0, "1"));
    entries.putIfAbsent("needs", new Entry(0, ""));
    if (!read(jar, entries, "format", value -> value).equals("1")) {
      throw new PluginException(jar, FILE + " is not of format 1. Use a later release of Bustle.");
    }
    Versions accepted = read(jar, entries, "bustle", Versions::parse);
    if (!accepted.accepts(BUSTLE)) {
      throw new PluginException(
          jar,
          "it accepts Bustle %s, and this is %s. Get a version of it for this release."
              .formatted(accepted, BUSTLE));
    }
    entries.forEach(
        (key, entry) -> {
          if (!KEYS.contains(key)) {
            throw fault(
                jar,
                entry.line,
                "there is no key \"%s\". %s".formatted(key, NearMiss.remedy(key, KEYS, "keys")));
          }
        });
    return new Descriptor(
        read(jar, entries, "id", Descriptor::id),
        read(jar, entries, "version", Versions::version),
        read(jar, entries, "needs", Descriptor::needs));
  }

  @Override
  public String toString() {
    return id + " " + version;
  }

  /** Gives {@link Properties} an entry at a time, so that each keeps its line. */
  private static Map<String, Entry> entries(Path jar, String text) {
    if (text.indexOf('\0') >= 0) {
      throw new PluginException(jar, FILE + " is not UTF-8 text. Save it as UTF-8.");
    }
    Map<String, Entry> entries = new LinkedHashMap<>();
    List<String> lines = text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList();
    for (int next = 0; next < lines.size(); ) {
      int line = next + 1;
      StringBuilder logical = new StringBuilder();
      do {
        logical.append(lines.get(next)).append('\n');
      } while (lines.get(next++).endsWith("\\") && next < lines.size());
      Properties parsed = new Properties();
      try {
        parsed.load(new StringReader(logical.toString()));
      } catch (IOException | IllegalArgumentException e) {
        throw fault(jar, line, "a backslash starts no valid escape. Remove it.");
      }
      for (String key : parsed.stringPropertyNames()) {
        String value = parsed.getProperty(key).strip().replaceFirst("^\"(.*)\"$", "$1");
        if (entries.put(key.toLowerCase(Locale.ROOT), new Entry(line, value)) != null) {
          throw fault(jar, line, "\"%s\" is given twice. Keep one.".formatted(key));
        }
      }
    }
    return entries;
  }

  private static <T> T read(
      Path jar, Map<String, Entry> entries, String key, Function<String, T> parser) {
    Entry entry = entries.get(key);
    if (entry == null) {
      throw new PluginException(
          jar,
          "%s has no \"%s\". It needs lines like id = frost, version = 1.0.0 and bustle = >=%s."
              .formatted(FILE, key, BUSTLE));
    }
    try {
      return parser.apply(entry.value);
    } catch (IllegalArgumentException e) {
      throw fault(jar, entry.line, String.valueOf(e.getMessage()));
    }
  }

  private static Map<String, Versions> needs(String list) {
    Map<String, Versions> needs = new LinkedHashMap<>();
    for (String item : list.split("[,;]", -1)) {
      Matcher need = NEED.matcher(item.strip());
      if (!item.isBlank() && need.matches()) {
        needs.put(id(need.group(1)), Versions.parse(need.group(2)));
      }
    }
    return needs;
  }

  private static PluginException fault(Path jar, int line, String problem) {
    return new PluginException(jar, "%s, line %s: %s".formatted(FILE, line, problem));
  }
}
