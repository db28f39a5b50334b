package dev.bustle.editor.web;

import dev.bustle.editor.studio.Studio;
import dev.bustle.sand.blocks.BlockSave;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;

/** Jetty on loopback. It reads and writes without blocking, so a stalled client holds no thread. */
public final class Site {
  static final String LOOPBACK = "127.0.0.1";
  static final String SOCKET_PATH = "/page-socket";

  /** The largest save, with every character escaped. */
  static final int MAX_MESSAGE_BYTES = 2 * BlockSave.MAX_BYTES;

  private static final Duration IDLE_LIMIT = Duration.ofSeconds(30);

  private final Server server = new Server(new QueuedThreadPool(2 * Tabs.MOST, 4));
  private final int port;

  public Site(Studio studio, int wantedPort, Consumer<String> warnings) throws IOException {
    port = listen(wantedPort);
    Tabs tabs = new Tabs(studio, warnings);
    WebSocketUpgradeHandler sockets =
        WebSocketUpgradeHandler.from(server, container -> configure(container, tabs));
    sockets.setHandler(new PageFiles());
    server.setHandler(new Guard(port, sockets));
    try {
      server.start();
    } catch (Exception e) {
      close();
      throw new IOException("the editor's server did not start: " + e, e);
    }
  }

  public URI address() {
    return URI.create("http://" + LOOPBACK + ":" + port + "/");
  }

  public void join() throws InterruptedException {
    server.join();
  }

  public void close() throws IOException {
    try {
      server.stop();
    } catch (Exception e) {
      throw new IOException("the editor's server did not stop: " + e, e);
    }
  }

  private int listen(int wantedPort) throws BindException {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // Browsers send the cookies of every other server on this computer.
    http.setRequestHeaderSize(64 << 10);
    ServerConnector connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(LOOPBACK);
    connector.setPort(wantedPort);
    connector.setIdleTimeout(IDLE_LIMIT.toMillis());
    connector.setAcceptQueueSize(1024);
    try {
      connector.open();
    } catch (IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new BindException(
          "port %s cannot be used (%s).".formatted(wantedPort, cause.getMessage()));
    }
    server.addConnector(connector);
    return connector.getLocalPort();
  }

  private static void configure(ServerWebSocketContainer container, Tabs tabs) {
    container.setIdleTimeout(IDLE_LIMIT);
    container.setMaxTextMessageSize(MAX_MESSAGE_BYTES);
    container.addMapping(
        SOCKET_PATH,
        (request, response, callback) -> {
          response.setExtensions(List.of()); // Compression would only slow loopback down.
          return new Tab(tabs);
        });
  }
}
