package dev.bustle.editor.web;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Turns away every request that is not from the editor's own page. */
final class Guard extends Handler.Wrapper {
  /** Blockly writes its own style sheets, and draws some icons from data addresses. */
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline';"
          + " img-src 'self' data:; font-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final List<String> hosts;
  private final RateLimit rate = new RateLimit(System::nanoTime);

  Guard(int port, Handler inner) {
    super(inner);
    // Any other name for this computer may be a site that has pointed its own name here.
    hosts =
        Stream.of(Site.LOOPBACK, "localhost")
            .map(name -> port == 80 ? name : name + ":" + port)
            .toList();
  }

  static boolean refuse(Response response, Callback callback, int status, String message) {
    response.setStatus(status);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; charset=utf-8");
    Content.Sink.write(response, true, message + "\n", callback);
    return true;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws Exception {
    response
        .getHeaders()
        .put("Content-Security-Policy", POLICY)
        .put("Cross-Origin-Resource-Policy", "same-origin")
        .put("X-Content-Type-Options", "nosniff")
        .put(HttpHeader.CACHE_CONTROL, "no-cache");
    HttpFields headers = request.getHeaders();
    if (!isOwn(headers)) {
      String remedy = "The editor answers only its own page. Open http://" + hosts.get(0) + "/";
      return refuse(response, callback, HttpStatus.FORBIDDEN_403, remedy);
    }
    if (request.getLength() > 0 || headers.contains(HttpHeader.TRANSFER_ENCODING)) {
      return refuse(
          response, callback, HttpStatus.PAYLOAD_TOO_LARGE_413, "The editor takes no uploads.");
    }
    if (!rate.admits()) {
      String limit = "The limit is " + RateLimit.PER_SECOND + " requests a second. Try again.";
      return refuse(response, callback, HttpStatus.TOO_MANY_REQUESTS_429, limit);
    }
    return super.handle(request, response, callback);
  }

  private boolean isOwn(HttpFields headers) {
    String host = String.valueOf(headers.get(HttpHeader.HOST)).toLowerCase(Locale.ROOT);
    List<String> origins = headers.getValuesList(HttpHeader.ORIGIN);
    // Browsers name no origin when they load a page, and always do when they open a socket.
    return hosts.contains(host)
        && (origins.isEmpty()
            ? !headers.contains(HttpHeader.SEC_WEBSOCKET_KEY)
            : origins.equals(List.of("http://" + host)));
  }
}
