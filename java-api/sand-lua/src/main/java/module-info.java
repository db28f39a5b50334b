/** Sand materials from Lua mods. With this module present, {@code Mods.load} reads .lua files. */
@SuppressWarnings("requires-automatic") // luajava has no module descriptor.
@org.jspecify.annotations.NullMarked
module dev.bustle.sand.lua {
  requires static org.jspecify;
  requires dev.bustle.bindings;
  requires dev.bustle.sand;
  requires dev.bustle.support;
  requires party.iroiro.luajava;
  requires party.iroiro.luajava.luajit;

  provides dev.bustle.sand.ModFormat with
      dev.bustle.sand.lua.LuaFormat;
}
