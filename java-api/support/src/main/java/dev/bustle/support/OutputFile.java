package dev.bustle.support;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** A file that is replaced whole or left as it was: bytes go to a draft that closing discards. */
public final class OutputFile extends OutputStream {
  private final Path name;
  private final Path target;
  private final Path draft;
  private final OutputStream stream;
  private final Thread onExit = new Thread(this::deleteDraft);
  private boolean closed;

  public OutputFile(Path name) throws IOException {
    this.name = name;
    try {
      if (Files.exists(name) && !Files.isRegularFile(name)) {
        // A pipe or a device is written to, never replaced.
        target = name;
        draft = name;
        stream = Files.newOutputStream(name, StandardOpenOption.WRITE);
      } else {
        target = Files.exists(name) ? name.toRealPath() : name;
        draft = target.resolveSibling(".bustle-" + UUID.randomUUID() + ".part");
        stream = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
      }
    } catch (IOException e) {
      throw failure(e);
    }
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** Replaces a file with the bytes, or leaves it as it was. */
  public static void replace(Path name, byte[] bytes) throws IOException {
    try (OutputFile file = new OutputFile(name)) {
      file.write(bytes, 0, bytes.length);
      file.save();
    }
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    requireOpen();
    try {
      stream.write(bytes, offset, length);
    } catch (IOException e) {
      close();
      throw failure(e);
    }
  }

  public void save() throws IOException {
    requireOpen();
    try {
      stream.close();
      if (!draft.equals(target)) {
        var permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (permissions != null && Files.exists(target)) {
          permissions.setPermissions(Files.getPosixFilePermissions(target));
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw failure(e);
    } finally {
      close();
    }
  }

  public void requireOpen() {
    if (closed) {
      throw new IllegalStateException(name + " has been saved or closed. Open a new one.");
    }
  }

  @Override
  public void close() throws IOException {
    closed = true;
    deleteDraft();
    stream.close();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and has nothing left to do.
    }
  }

  private void deleteDraft() {
    if (!draft.equals(target)) {
      boolean unused = draft.toFile().delete();
    }
  }

  private IOException failure(IOException cause) {
    return new IOException(name + ": cannot be written: " + reason(cause) + ".", cause);
  }

  private static String reason(IOException e) {
    return e instanceof NoSuchFileException ? "its folder does not exist" : Messages.reason(e);
  }
}
