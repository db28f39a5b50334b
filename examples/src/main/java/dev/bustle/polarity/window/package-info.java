/** Polarity in a window: its controls, menus, sounds and music. */
package dev.bustle.polarity.window;
