package dev.bustle.editor.web;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.bustle.editor.studio.Control;
import dev.bustle.editor.studio.Edit;
import dev.bustle.editor.studio.Stroke;
import java.util.List;

/** What a page may ask. Its side is {@code server/protocol.ts}, and the two change together. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "ask")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "latest", value = Question.Latest.class),
  @JsonSubTypes.Type(name = "apply", value = Question.Apply.class),
  @JsonSubTypes.Type(name = "check", value = Question.Check.class),
  @JsonSubTypes.Type(name = "advance", value = Question.Advance.class)
})
sealed interface Question {
  record Latest() implements Question {}

  record Apply(Edit edit) implements Question {}

  record Check(String name, String save) implements Question {}

  record Advance(List<Control> controls, List<Stroke> strokes) implements Question {
    private static final int MOST_CONTROLS = 16;
    private static final int MOST_STROKES = 256;

    public Advance {
      if (controls.size() > MOST_CONTROLS || strokes.size() > MOST_STROKES) {
        throw new IllegalArgumentException("Too much for one frame.");
      }
    }
  }
}
