package dev.bustle.plugins;

/**
 * A kernel in Java, with the same bits as the native one that names it. It runs where no binary
 * fits, and on the Java backend. Its class is public, with a public constructor that takes nothing.
 * {@link TwinCheck} compares the two.
 */
public interface KernelTwin {
  /** Returns the same declaration as the native kernel's. */
  KernelSignature signature();

  /** Works on one batch. Many threads call it at once. To fail the job, throw. */
  void run(KernelBatch batch);
}
