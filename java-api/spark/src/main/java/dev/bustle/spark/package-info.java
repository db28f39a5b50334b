/** Sweeps on Apache Spark. It is no JPMS module, because Spark runs only on the class path. */
@org.jspecify.annotations.NullMarked
package dev.bustle.spark;
