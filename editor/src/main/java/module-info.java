/** The block editor's server. */
@org.jspecify.annotations.NullMarked
module dev.bustle.editor {
  requires static org.jspecify;
  requires transitive dev.bustle.jobs;
  requires com.fasterxml.jackson.databind;
  requires dev.bustle.sand.blocks;
  requires dev.bustle.support;
  requires org.eclipse.jetty.websocket.server;

  exports dev.bustle.editor;

  opens dev.bustle.editor.web to
      com.fasterxml.jackson.databind,
      org.eclipse.jetty.websocket.common;
  opens dev.bustle.editor.studio to
      com.fasterxml.jackson.databind;
}
