package ${bustle.coreModule};

/** Gets this module resolved. */
public final class Provider implements dev.bustle.bindings.spi.CoreModule {}
