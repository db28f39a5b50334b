package dev.bustle.plugins.host;

import dev.bustle.plugins.Plugin;
import dev.bustle.plugins.files.Faults;
import dev.bustle.plugins.files.JavaFile;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/** Loads a Java plugin from a copy of its jar. It sees the host, and the plugins that it needs. */
final class JarLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final Path copy;
  private final List<JarLoader> needed;

  private JarLoader(String id, Path copy, ClassLoader parent, List<JarLoader> needed)
      throws IOException {
    super(Faults.LOADER_PREFIX + id, new URL[] {copy.toUri().toURL()}, parent);
    this.copy = copy;
    this.needed = needed;
  }

  static JarLoader open(JavaFile file, ClassLoader parent, List<JarLoader> needed)
      throws IOException {
    Path copy = Files.createTempFile("bustle-plugin-", ".jar");
    try {
      return new JarLoader(file.descriptor().id(), Files.write(copy, file.bytes()), parent, needed);
    } catch (IOException e) {
      Files.delete(copy);
      throw e;
    }
  }

  Plugin instantiate() {
    List<ServiceLoader.Provider<Plugin>> own =
        ServiceLoader.load(Plugin.class, this).stream()
            .filter(provider -> equals(provider.type().getClassLoader()))
            .toList();
    if (own.size() != 1) {
      throw new IllegalArgumentException(
          "It provides %s plugin classes. Name exactly one in META-INF/services/%s, and keep it off the host's class path."
              .formatted(own.size(), Plugin.class.getName()));
    }
    return own.get(0).get();
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    for (JarLoader other : needed) {
      if (other.holds(name.replace('.', '/') + ".class")) {
        return other.loadClass(name);
      }
    }
    return super.findClass(name);
  }

  @Override
  public void close() throws IOException {
    try {
      super.close();
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  private boolean holds(String resource) {
    return findResource(resource) != null
        || needed.stream().anyMatch(other -> other.holds(resource));
  }
}
