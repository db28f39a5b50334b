package dev.bustle.editor.web;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Serves the bundled page from the jar. */
final class PageFiles extends Handler.Abstract {
  private static final String FOLDER = "/dev/bustle/editor/page";
  private static final String INDEX = "/index.html";
  private static final Pattern FILE = Pattern.compile("(/media)?/[\\w-]+\\.\\w+");
  private static final String NOT_BUILT =
      "This copy of Bustle was built without the editor's page. Start it with ./bustle editor,"
          + " or build it with mvn -Peditor package. Both need Node and npm.";

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws IOException {
    if (!HttpMethod.GET.is(request.getMethod()) && !HttpMethod.HEAD.is(request.getMethod())) {
      response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
      return Guard.refuse(response, callback, HttpStatus.METHOD_NOT_ALLOWED_405, "Use GET.");
    }
    String path = Request.getPathInContext(request);
    String name = path.equals("/") ? INDEX : path;
    try (InputStream file =
        FILE.matcher(name).matches() ? PageFiles.class.getResourceAsStream(FOLDER + name) : null) {
      if (file == null) {
        return name.equals(INDEX)
            ? Guard.refuse(response, callback, HttpStatus.SERVICE_UNAVAILABLE_503, NOT_BUILT)
            : Guard.refuse(response, callback, HttpStatus.NOT_FOUND_404, "There is no such page.");
      }
      response
          .getHeaders()
          .put(HttpHeader.CONTENT_TYPE, MimeTypes.DEFAULTS.getMimeByExtension(name));
      response.write(true, ByteBuffer.wrap(file.readAllBytes()), callback);
      return true;
    }
  }
}
