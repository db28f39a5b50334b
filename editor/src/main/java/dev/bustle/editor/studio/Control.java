package dev.bustle.editor.studio;

/** A button of the live world. */
public enum Control {
  PLAY,
  PAUSE,
  STEP,
  CLEAR,
  UNDO_CLEAR
}
