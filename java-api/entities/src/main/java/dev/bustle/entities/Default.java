package dev.bustle.entities;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Put on a getter, gives a field the value that it starts with, in older snapshots too. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Default {
  /** A number in the field's range. For a boolean, 1 is true. */
  double value();
}
