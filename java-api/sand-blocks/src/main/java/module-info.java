/** Sand materials from block programs. */
@org.jspecify.annotations.NullMarked
module dev.bustle.sand.blocks {
  requires static org.jspecify;
}
