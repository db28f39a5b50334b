import dev.bustle.trials.Gallery;
import java.nio.file.Path;

/** Redraws the crowd manual's pictures: {@code ./bustle run CrowdPictures.java docs/crowds}. */
public class CrowdPictures {
  public static void main(String[] args) throws Exception {
    Gallery.drawInto(Path.of(args.length > 0 ? args[0] : "crowds"));
  }
}
