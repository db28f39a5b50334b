package dev.bustle.editor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.editor.EditorServer;
import dev.bustle.jobs.JobSystem;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Speaks over plain sockets, because HTTP clients will not send a wrong host or stop half-way. */
class SiteTest {
  private static final String UPGRADE =
      "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
          + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
  private static final String LATEST = "{\"ask\":\"latest\"}";
  private static final String STEP = "{\"ask\":\"advance\",\"controls\":[\"STEP\"],\"strokes\":[]}";

  private final JobSystem jobs = JobSystem.create(1);
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private final List<Socket> sockets = new ArrayList<>();
  private EditorServer server;
  private String host;
  private String origin;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    server = EditorServer.start(jobs, 0, folder, warnings::add);
    host = "Host: " + server.address().getAuthority();
    origin = "Origin: http://" + server.address().getAuthority();
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
    for (Socket socket : sockets) {
      socket.close();
    }
    jobs.close();
    assertThat(warnings).isEmpty();
  }

  private Socket send(String text) throws IOException {
    Socket socket = new Socket(server.address().getHost(), server.address().getPort());
    sockets.add(socket);
    socket.setSoTimeout(120_000);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  private Socket request(String start, String... headers) throws IOException {
    return send(start + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n");
  }

  private static String head(Socket socket) throws IOException {
    DataInputStream in = new DataInputStream(socket.getInputStream());
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) in.readByte());
    }
    return head.toString();
  }

  private int status(String start, String... headers) throws IOException {
    return Integer.parseInt(head(request(start, headers)).substring(9, 12));
  }

  private Socket pageSocket() throws IOException {
    Socket socket = request("GET " + Site.SOCKET_PATH, host, origin, UPGRADE);
    assertThat(head(socket)).startsWith("HTTP/1.1 101");
    return socket;
  }

  /** A short text frame, masked with zeros. */
  private static void ask(Socket socket, String text) throws IOException {
    ByteBuffer frame = ByteBuffer.allocate(6 + text.length());
    frame.put((byte) 0x81).put((byte) (0x80 | text.length())).putInt(0).put(text.getBytes(UTF_8));
    socket.getOutputStream().write(frame.array());
  }

  private static ByteBuffer reply(Socket socket) throws IOException {
    DataInputStream in = new DataInputStream(socket.getInputStream());
    int length = in.readShort() & 0x7F;
    return ByteBuffer.wrap(in.readNBytes(length == 126 ? in.readUnsignedShort() : length));
  }

  private void assertAnswers() throws IOException {
    Socket socket = pageSocket();
    ask(socket, LATEST);
    assertThat(UTF_8.decode(reply(socket)).toString()).contains("materials.json");
  }

  @Test
  void itServesThePageUnderAPolicyOrSaysHowToBuildIt() throws IOException {
    assertThat(server.address()).hasHost("127.0.0.1");
    Socket socket = request("GET /", host, "Connection: close");
    boolean built = Site.class.getResource("/dev/bustle/editor/page/index.html") != null;
    assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
        .contains("Content-Security-Policy: default-src 'none'; script-src 'self';")
        .contains(built ? "<title>Bustle" : "Start it with ./bustle editor");
  }

  @Test
  void onlyItsOwnHostsAndOriginsAreAnswered() throws IOException {
    int port = server.address().getPort();
    String socket = "GET " + Site.SOCKET_PATH;
    String[] byName = {"Host: LocalHost:" + port, "Origin: http://localhost:" + port, UPGRADE};
    assertThat(status(socket, byName)).isEqualTo(101);
    assertThat(status(socket, host, UPGRADE)).isEqualTo(403);
    for (String other :
        List.of("other.test:" + port, "localhost.other.test:" + port, "127.0.0.1:" + (port - 1))) {
      assertThat(status("GET /", "Host: " + other)).isEqualTo(403);
      assertThat(status("GET /", host, "Origin: http://" + other)).isEqualTo(403);
      assertThat(status(socket, host, "Origin: http://" + other, UPGRADE)).isEqualTo(403);
      assertThat(status(socket, "Host: " + other, "Origin: http://" + other, UPGRADE))
          .isEqualTo(403);
    }
    assertThat(status(socket, host, "Origin: null", UPGRADE)).isEqualTo(403);
  }

  @Test
  void nothingButThePagesFilesCanBeRead() throws IOException {
    for (String path :
        List.of("/../EditorServer.class", "/%2e%2e/EditorServer.class", "/media/", "/none.js")) {
      assertThat(status("GET " + path, host)).as(path).isIn(400, 404);
    }
    assertThat(status("DELETE /", host)).isEqualTo(405);
  }

  @Test
  void largeRequestsAreRefused() throws IOException {
    assertThat(status("POST /", host, "Content-Length: 9000000000")).isEqualTo(413);
    assertThat(status("POST /", host, "Transfer-Encoding: chunked")).isEqualTo(413);
    Socket socket = pageSocket();
    ByteBuffer frame = ByteBuffer.allocate(14 + Site.MAX_MESSAGE_BYTES + 1);
    frame.put((byte) 0x81).put((byte) 0xFF).putLong(Site.MAX_MESSAGE_BYTES + 1L);
    socket.getOutputStream().write(frame.array());
    assertThat(reply(socket).getShort()).isEqualTo((short) 1009);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{",
        "null",
        "{\"ask\":\"dance\"}",
        "{\"ask\":\"apply\"}",
        "{\"ask\":\"advance\",\"controls\":[null],\"strokes\":[]}",
        "{\"ask\":\"apply\",\"edit\":{\"base\":\"\",\"save\":\"[{\\\"display_name\\\":1}]\",\"keysBefore\":[],\"keys\":[]}}"
      })
  void aWrongMessageClosesOnlyItsOwnSocket(String message) throws IOException {
    Socket socket = pageSocket();
    ask(socket, message);
    assertThat(reply(socket).getShort()).isEqualTo((short) 1007);
    assertAnswers();
  }

  @Test
  void stalledClientsKeepNobodyOut() throws IOException {
    Socket deaf = pageSocket();
    for (int frame = 0; frame < 200; frame++) {
      ask(deaf, STEP); // Far more pixels than its buffers hold.
    }
    assertAnswers();
    for (int client = 0; client < 3 * Tabs.MOST; client++) {
      send("GET / HTTP/1.1\r\nHo");
      pageSocket();
    }
    assertAnswers();
  }
}
