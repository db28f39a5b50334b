/** Holds the native library for ${bustle.platform}. */
@SuppressWarnings("module") // The name ends in digits.
module ${bustle.coreModule} {
  requires dev.bustle.bindings;

  provides dev.bustle.bindings.spi.CoreModule with
      ${bustle.coreModule}.Provider;
}
