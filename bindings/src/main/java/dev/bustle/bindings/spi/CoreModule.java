package dev.bustle.bindings.spi;

/**
 * Provided by each platform's jar. The JVM resolves the providers of a service by itself, so on the
 * module path the library is found without {@code --add-modules}.
 */
public interface CoreModule {}
