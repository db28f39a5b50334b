package dev.bustle.jobs;

/** What a job may do to a resource, from least to most. */
enum Access {
  READ,
  WRITE,
  WRITE_ANYWHERE;

  String verb() {
    return this == READ ? "reads" : "writes";
  }
}
