package dev.bustle.entities;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a component its name in files, hashes and messages, which is otherwise its simple name. Use
 * it to keep old files working after a rename, or to tell two components of one name apart.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Name {
  /** The stored name. */
  String value();
}
