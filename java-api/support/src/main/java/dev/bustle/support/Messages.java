package dev.bustle.support;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.regex.Pattern;

/** A message may quote a stranger's file, which must neither steer a terminal nor flood it. */
public final class Messages {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n]]");
  private static final Pattern LONG_WORD = Pattern.compile("(\\S{60})\\S{300,}+");
  private static final int START = 1_200;

  /** The remedy comes last. */
  private static final int END = 300;

  private Messages() {}

  /** Says why a file could not be opened, with neither its name nor the exception's. */
  public static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage());
  }

  /** Returns a message with spaces for its control characters, and its middle cut if it is long. */
  public static String tidy(String message) {
    String text = LONG_WORD.matcher(CONTROL.matcher(message).replaceAll(" ")).replaceAll("$1...");
    return text.length() <= START + END
        ? text
        : text.substring(0, START) + " ... " + text.substring(text.length() - END);
  }
}
