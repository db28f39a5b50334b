import java.io.IOException;
import java.io.InputStream;
import java.net.URI;

/** Prints the page at an address. */
public final class Fetch {
  private Fetch() {}

  public static void main(String[] args) throws IOException {
    try (InputStream page = URI.create(args[0]).toURL().openStream()) {
      page.transferTo(System.out);
    }
  }
}
