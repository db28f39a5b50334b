/** Sweeps of a crowd scenario over seeds and settings. */
@SuppressWarnings("requires-automatic") // XChart has no module descriptor.
@org.jspecify.annotations.NullMarked
module dev.bustle.studies {
  requires transitive dev.bustle.scenarios;
  requires dev.bustle.support;
  requires java.desktop;
  requires org.apache.commons.csv;
  requires org.apache.commons.statistics.descriptive;
  requires org.apache.commons.statistics.distribution;
  requires org.knowm.xchart;
  requires static org.jspecify;

  exports dev.bustle.studies;
}
