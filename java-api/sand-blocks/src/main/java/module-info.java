/** Sand materials from block programs. With this module present, {@code Mods} reads .json files. */
@org.jspecify.annotations.NullMarked
module dev.bustle.sand.blocks {
  requires static org.jspecify;
  requires transitive dev.bustle.sand;
  requires com.fasterxml.jackson.databind;
  requires dev.bustle.support;

  exports dev.bustle.sand.blocks;

  provides dev.bustle.sand.ModFormat with
      dev.bustle.sand.blocks.compiler.BlocksFormat;
}
