package dev.bustle.plugins.kernel;

import static java.util.Objects.requireNonNull;

import dev.bustle.backend.Backend;
import dev.bustle.bindings.PluginLibrary;
import dev.bustle.plugins.KernelSignature;
import dev.bustle.plugins.KernelTwin;
import dev.bustle.plugins.PluginException;
import dev.bustle.plugins.files.Faults;
import dev.bustle.plugins.files.NativeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The kernels of a native plugin: from the best build that fits, or else their twins. */
public final class KernelSet implements AutoCloseable {
  private final List<LoadedKernel> kernels = new ArrayList<>();
  private @Nullable PluginLibrary library;

  private KernelSet() {}

  public static KernelSet open(NativeFile file, Backend backend, ClassLoader twins) {
    KernelSet set = new KernelSet();
    try {
      set.fill(file, backend, twins);
      return set;
    } catch (RuntimeException | Error e) {
      set.close();
      throw e instanceof PluginException refusal
          ? refusal
          : new PluginException(
              file.path(), "its kernels cannot be loaded. " + Faults.describe(e), e);
    }
  }

  public List<LoadedKernel> kernels() {
    return kernels;
  }

  @Override
  public void close() {
    if (library != null) {
      library.close();
    }
  }

  private void fill(NativeFile file, Backend backend, ClassLoader loader) {
    Map<String, TwinCode> twins = new LinkedHashMap<>();
    file.twins().forEach(name -> twin(file, name, loader).ifPresent(twin -> twins.put(name, twin)));
    List<String> isas = Backend.isas();
    List<String> allowed =
        backend.isNative() ? isas.subList(0, isas.indexOf(backend.isa()) + 1) : isas;
    Optional<String> best =
        allowed.stream().filter(file.builds()::containsKey).reduce((lower, higher) -> higher);
    String problem =
        Backend.nativeProblem()
            .orElse(
                "it is built for %s, and this run takes %s"
                    .formatted(
                        String.join(", ", file.builds().keySet()), String.join(", ", allowed)));
    if (best.isPresent()) {
      try {
        addBuild(file, best.get(), backend, twins);
        return;
      } catch (IOException e) {
        // A library for another system has the right processor, and yet does not open.
        if (twins.isEmpty() || file.suitsThisSystem()) {
          throw new PluginException(file.path(), "it does not load: " + e.getMessage() + ".", e);
        }
      }
    } else if (twins.isEmpty()) {
      throw new PluginException(
          file.path(),
          problem
              + ". Build it on this machine, or "
              + (file.twins().isEmpty()
                  ? "give its kernels Java twins."
                  : "put " + String.join(" and ", file.twins()) + " on the class path."));
    }
    twins.values().forEach(this::add);
  }

  private void addBuild(NativeFile file, String isa, Backend backend, Map<String, TwinCode> twins)
      throws IOException {
    // A copy under a new name, since the linker rewrites the file and dlopen knows files by name.
    Path copy = Files.createTempFile("bustle-plugin-", ".so");
    PluginLibrary opened;
    try {
      opened = PluginLibrary.open(Files.write(copy, requireNonNull(file.builds().get(isa))));
    } finally {
      Files.delete(copy);
    }
    library = opened;
    for (int index = 0; index < opened.kernels().size(); index++) {
      NativeCode build = NativeCode.of(opened, index, isa);
      String named = opened.kernels().get(index).twin();
      if (!named.isEmpty() && !named.startsWith(NativeFile.TWIN_TAG)) {
        throw Arguments.refusal(
            build.signature(),
            "names its twin as plain text. Write BUSTLE_TWIN(\"%s\").".formatted(named));
      }
      TwinCode twin = twins.get(named.replace(NativeFile.TWIN_TAG, ""));
      if (twin != null && !twin.signature().equals(build.signature())) {
        throw Arguments.refusal(
            build.signature(),
            "is declared as %s, and its twin as %s. Make them the same."
                .formatted(build.signature(), twin.signature()));
      }
      add(twin == null || backend.isNative() ? build : twin);
    }
  }

  private void add(KernelCode code) {
    if (code.signature().columns().stream()
        .allMatch(column -> column.access() == KernelSignature.Access.TABLE)) {
      throw Arguments.refusal(code.signature(), "has no rows. Give it a column to read or write.");
    }
    kernels.add(new LoadedKernel(code));
  }

  private static Optional<TwinCode> twin(NativeFile file, String name, ClassLoader loader) {
    try {
      KernelTwin twin =
          loader.loadClass(name).asSubclass(KernelTwin.class).getConstructor().newInstance();
      return Optional.of(new TwinCode(twin, requireNonNull(twin.signature(), "signature")));
    } catch (ClassNotFoundException absent) {
      return Optional.empty();
    } catch (ReflectiveOperationException | ClassCastException e) {
      throw new PluginException(
          file.path(),
          "its twin %s must be a public KernelTwin with a public constructor. %s"
              .formatted(name, Faults.describe(e)),
          e);
    }
  }
}
