package dev.bustle.jobs;

/**
 * Data that a job declares with {@link JobBuilder#reads} or {@link JobBuilder#writes}.
 *
 * <p>A class becomes a resource by keeping a token:
 *
 * <pre>{@code
 * final class Score implements Resource {
 *   private final ResourceToken token = Resource.of("score");
 *   private int points;
 *
 *   public ResourceToken token() { return token; }
 *   int points() { token.checkRead(); return points; }
 *   void add(int more) { token.checkWrite(); points += more; }
 * }
 * }</pre>
 */
public interface Resource {
  /** Returns a new resource that stands for data of your own. The name is only for messages. */
  static ResourceToken of(String name) {
    return new ResourceToken(name);
  }

  /** Returns the token that records which jobs own this resource: the same one on every call. */
  ResourceToken token();
}
