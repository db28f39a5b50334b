package dev.bustle.plugins;

/** A native kernel reported an error or threw. It is the cause of its job's failure. */
public final class KernelException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Reports what a kernel said. */
  public KernelException(String kernel, String problem) {
    super("Kernel \"" + kernel + "\" failed: " + problem);
  }
}
