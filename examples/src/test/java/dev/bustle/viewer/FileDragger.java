package dev.bustle.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.stream.IntStream;

/**
 * Drops a file on a window as a file manager does, by XDND, which xdotool cannot. It speaks the X11
 * wire protocol, in which requests and events are made of little-endian words.
 */
final class FileDragger implements AutoCloseable {
  private static final int CREATE_WINDOW = 1;
  private static final int INTERN_ATOM = 16;
  private static final int CHANGE_PROPERTY = 18;
  private static final int SET_SELECTION_OWNER = 22;
  private static final int SEND_EVENT = 25;
  private static final int REPLY = 1;
  private static final int SELECTION_REQUEST = 30;
  private static final int SELECTION_NOTIFY = 31;
  private static final int CLIENT_MESSAGE = 33;
  private static final int XDND_VERSION = 5;
  private static final byte[] NO_TEXT = {};

  private final SocketChannel server;
  private final int source;

  FileDragger(int display) throws IOException {
    server = SocketChannel.open(UnixDomainSocketAddress.of("/tmp/.X11-unix/X" + display));
    server.write(bytes(12).putShort(0, (short) 'l').putShort(2, (short) 11));
    source = read(4 * read(8).getChar(6)).getInt(4);
  }

  void drop(Path file, int window) throws IOException {
    int selection = atom("XdndSelection");
    int uris = atom("text/uri-list");
    int enter = atom("XdndEnter");
    int drop = atom("XdndDrop");
    int inputOnly = 2 << 16;
    request(CREATE_WINDOW, NO_TEXT, source, window, 0, 1 << 16 | 1, inputOnly, 0, 0);
    request(SET_SELECTION_OWNER, NO_TEXT, source, selection, 0);
    send(window, 32 << 8 | CLIENT_MESSAGE, window, enter, source, XDND_VERSION << 24, uris);
    send(window, 32 << 8 | CLIENT_MESSAGE, window, drop, source);

    int property = await(SELECTION_REQUEST).getInt(24);
    byte[] list = (file.toUri() + "\r\n").getBytes(UTF_8);
    request(CHANGE_PROPERTY, list, window, property, uris, 8, list.length);
    send(window, SELECTION_NOTIFY, 0, window, selection, uris, property);
    await(CLIENT_MESSAGE);
  }

  private int atom(String name) throws IOException {
    request(INTERN_ATOM, name.getBytes(UTF_8), name.length());
    return await(REPLY).getInt(8);
  }

  private void send(int window, int... event) throws IOException {
    int[] words = new int[10];
    words[0] = window;
    System.arraycopy(event, 0, words, 2, event.length);
    request(SEND_EVENT, NO_TEXT, words);
  }

  private void request(int code, byte[] text, int... words) throws IOException {
    int length = 1 + words.length + (text.length + 3) / 4;
    ByteBuffer request = bytes(4 * length).putInt(length << 16 | code);
    IntStream.of(words).forEach(request::putInt);
    server.write(request.put(text).clear());
  }

  private ByteBuffer await(int kind) throws IOException {
    while (true) {
      ByteBuffer message = read(32);
      assertThat(message.get(0)).as("X11 error %s", message.get(1)).isNotZero();
      if ((message.get(0) & 127) == kind) {
        return message;
      }
    }
  }

  private ByteBuffer read(int length) throws IOException {
    ByteBuffer buffer = bytes(length);
    while (buffer.hasRemaining()) {
      assertThat(server.read(buffer)).as("the X server is there").isNotNegative();
    }
    return buffer;
  }

  private static ByteBuffer bytes(int length) {
    return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
