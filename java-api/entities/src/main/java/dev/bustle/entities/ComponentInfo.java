package dev.bustle.entities;

import java.util.Map;

/**
 * A component, for code that knows it only by name.
 *
 * @param type its present class, to build queries with
 * @param fields each field's type, ordered by name
 */
public record ComponentInfo(String name, Class<?> type, Map<String, Class<?>> fields) {}
