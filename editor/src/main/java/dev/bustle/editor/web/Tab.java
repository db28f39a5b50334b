package dev.bustle.editor.web;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.bustle.editor.studio.Frame;
import dev.bustle.editor.studio.Revision;
import dev.bustle.editor.studio.Studio;
import dev.bustle.sand.SandFileException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/**
 * One page's socket. Each question gets one answer, and the next is not read until that has been
 * sent, so nothing piles up behind a page that has stopped reading. Public for Jetty's sake.
 */
public final class Tab implements Session.Listener {
  private final Tabs tabs;
  private final RateLimit rate = new RateLimit(System::nanoTime);
  private volatile @Nullable Session session;
  private long versionSeen = -1;

  Tab(Tabs tabs) {
    this.tabs = tabs;
  }

  @Override
  public void onWebSocketOpen(Session opened) {
    session = opened;
    tabs.heardFrom(opened);
    opened.demand();
  }

  @Override
  public void onWebSocketText(String text) {
    Session open = requireNonNull(session);
    tabs.heardFrom(open);
    if (!rate.admits()) {
      open.close(StatusCode.POLICY_VIOLATION, "Too many messages in a second.", Callback.NOOP);
      return;
    }
    try {
      ByteBuffer answer = answerInTurn(Wire.question(text));
      open.sendBinary(answer, Callback.from(open::demand, failure -> open.disconnect()));
    } catch (JsonProcessingException | IllegalArgumentException e) {
      open.close(StatusCode.BAD_PAYLOAD, "That is not a message of the page.", Callback.NOOP);
    } catch (RuntimeException e) {
      tabs.warnings.accept("a page's request failed: " + e);
      throw e;
    }
  }

  @Override
  public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
    callback.succeed();
    requireNonNull(session).close(StatusCode.BAD_DATA, "The page sends text.", Callback.NOOP);
  }

  @Override
  public void onWebSocketClose(int status, String reason, Callback callback) {
    if (session != null) {
      tabs.forget(session);
    }
    // If the studio is busy, another tab is open, and will keep the world.
    if (tabs.turn.tryLock()) {
      try {
        tabs.studio.keepWorld();
      } finally {
        tabs.turn.unlock();
      }
    }
    callback.succeed();
  }

  private ByteBuffer answerInTurn(Question question) throws JsonProcessingException {
    tabs.turn.lock();
    try {
      return answer(question, tabs.studio);
    } catch (SandFileException e) {
      return Wire.answer(Map.of("refusal", String.valueOf(e.getMessage())));
    } finally {
      tabs.turn.unlock();
    }
  }

  private ByteBuffer answer(Question question, Studio studio) throws JsonProcessingException {
    if (question instanceof Question.Advance advance) {
      Frame frame = studio.advance(advance.controls(), advance.strokes(), versionSeen);
      versionSeen = frame.version();
      return Wire.answer(frame.status(), frame.pixels());
    }
    if (question instanceof Question.Apply apply) {
      Optional<Studio.Accepted> accepted = studio.apply(apply.edit());
      return Wire.answer(accepted.isPresent() ? accepted.get() : Map.of("stale", true));
    }
    if (question instanceof Question.Check check) {
      studio.check(check.save(), check.name());
      return Wire.answer(Map.of());
    }
    Revision latest = studio.latest();
    return Wire.answer(
        Map.of(
            "revision", latest.id(),
            "save", latest.save(),
            "problems", latest.problems(),
            "file", studio.file().toString()));
  }
}
