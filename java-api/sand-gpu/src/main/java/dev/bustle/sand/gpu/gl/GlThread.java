package dev.bustle.sand.gpu.gl;

import static org.lwjgl.opengl.GL43C.*;

import dev.bustle.sand.gpu.GlContext;
import dev.bustle.sand.gpu.GpuException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.lwjgl.opengl.GL;

/**
 * The one thread on which a context is current. A call to OpenGL from any other would end the JVM.
 */
public final class GlThread {
  /** Drivers compile shaders by recursion, and an overflow in native code is fatal. */
  private static final long STACK_BYTES = 256L << 20;

  private final ExecutorService executor =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(null, work, "bustle-gpu", STACK_BYTES);
            thread.setDaemon(true);
            return thread;
          });
  private final GlContext context;
  private final String renderer;
  private boolean hasCapabilities;

  public GlThread(GlContext context) {
    this.context = context;
    try {
      renderer = await(this::begin);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  static GpuException unavailable(String reason) {
    return new GpuException(
        "Sand on the GPU needs OpenGL 4.3 with compute shaders, and %s. Install a graphics driver that has them, or run on the processor."
            .formatted(reason));
  }

  public String renderer() {
    return renderer;
  }

  /** Runs calls to OpenGL, waits until the card has finished them, and throws if any failed. */
  public <T> T call(Supplier<T> calls) {
    return await(
        () -> {
          T result = calls.get();
          glFinish();
          checkErrors();
          return result;
        });
  }

  public void run(Runnable calls) {
    call(
        () -> {
          calls.run();
          return true;
        });
  }

  /** Only for this thread's own calls. */
  public void checkErrors() {
    int error = glGetError();
    if (error == GL_OUT_OF_MEMORY) {
      throw new GpuException(
          renderer + " is out of memory. Use a smaller grid, or run on the processor.");
    } else if (error != GL_NO_ERROR) {
      throw new GpuException(
          "%s failed with OpenGL error 0x%04X. Run on the processor.".formatted(renderer, error));
    }
  }

  public void checkOpen() {
    if (executor.isShutdown()) {
      throw new IllegalStateException("This SandGpu is closed. Open another.");
    }
  }

  public synchronized void close() {
    try {
      if (!executor.isShutdown()) {
        await(this::end);
      }
    } finally {
      executor.shutdown();
    }
  }

  private String begin() {
    try {
      context.makeCurrent();
      boolean computes = GL.createCapabilities().OpenGL43;
      hasCapabilities = true;
      String name = String.valueOf(glGetString(GL_RENDERER));
      if (!computes) {
        throw unavailable(name + " has OpenGL " + glGetString(GL_VERSION));
      }
      return name;
    } catch (LinkageError | IllegalStateException e) {
      // LWJGL's ways to say that a library or a context is missing.
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw unavailable("OpenGL did not load (" + cause.getMessage() + ")");
    }
  }

  private boolean end() {
    if (hasCapabilities) {
      GL.setCapabilities(null);
    }
    context.release();
    return true;
  }

  /** An interrupt does not end the wait, since the card may be writing to the caller's cells. */
  private synchronized <T> T await(Supplier<T> work) {
    checkOpen();
    try {
      return CompletableFuture.supplyAsync(work, executor).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof RuntimeException failure) {
        throw failure;
      }
      throw new GpuException("The GPU's thread failed: " + e.getCause(), e.getCause());
    }
  }
}
