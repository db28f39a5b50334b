package dev.bustle.editor.web;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.ByteBuffer;

/** A question is JSON text. An answer is the length of some JSON, that JSON, then any pixels. */
final class Wire {
  private static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxTokenCount(10_000).build())
                  .build())
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  private Wire() {}

  static Question question(String text) throws JsonProcessingException {
    Question question = JSON.readValue(text, Question.class);
    if (question == null) {
      throw new IllegalArgumentException("A question cannot be null.");
    }
    return question;
  }

  static ByteBuffer answer(Object facts) throws JsonProcessingException {
    return answer(facts, ByteBuffer.allocate(0));
  }

  static ByteBuffer answer(Object facts, ByteBuffer pixels) throws JsonProcessingException {
    byte[] json = JSON.writeValueAsBytes(facts);
    return ByteBuffer.allocate(Integer.BYTES + json.length + pixels.remaining())
        .putInt(json.length)
        .put(json)
        .put(pixels)
        .flip();
  }
}
