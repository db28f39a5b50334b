package dev.bustle.editor.web;

import dev.bustle.editor.studio.Studio;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Session;

/** The open pages, and what they share. */
final class Tabs {
  static final int MOST = 32;

  final Studio studio;
  final Consumer<String> warnings;

  /** Guards the studio. It is fair, so that one tab's frames cannot keep out another's edit. */
  final Lock turn = new ReentrantLock(true);

  /** The one that has been silent longest is first. */
  private final Set<Session> sessions = new LinkedHashSet<>();

  Tabs(Studio studio, Consumer<String> warnings) {
    this.studio = studio;
    this.warnings = warnings;
  }

  /** A newcomer displaces the most silent, so stalled clients cannot use up the places. */
  void heardFrom(Session session) {
    Session displaced;
    synchronized (this) {
      sessions.remove(session);
      sessions.add(session);
      if (sessions.size() <= MOST) {
        return;
      }
      displaced = sessions.iterator().next();
      sessions.remove(displaced);
    }
    displaced.disconnect();
  }

  synchronized void forget(Session session) {
    sessions.remove(session);
  }
}
