package dev.bustle.entities;

/** What an argument of a query's lambda is. */
enum Role {
  READ,
  WRITE,
  OPTIONAL,
  WRITE_OPTIONAL,
  READ_BUFFER,
  WRITE_BUFFER,
  LOOKUP,
  WRITE_LOOKUP,
  SINGLETON,
  ENTITY,
  COMMANDS;

  boolean writes() {
    return this == WRITE || this == WRITE_OPTIONAL || this == WRITE_BUFFER || this == WRITE_LOOKUP;
  }

  boolean isBuffer() {
    return this == READ_BUFFER || this == WRITE_BUFFER;
  }

  /** Tells whether an entity must have the component to be visited. */
  boolean isRequired() {
    return this == READ || this == WRITE || isBuffer();
  }

  /** Tells whether the component is that of the visited entity. */
  boolean isOwn() {
    return isRequired() || this == OPTIONAL || this == WRITE_OPTIONAL;
  }
}
