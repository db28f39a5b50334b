/**
 * Panels, menus and text, on Dear ImGui. Lengths are in points, which follow the display's scale.
 */
@NullMarked
package dev.bustle.viewer.ui;

import org.jspecify.annotations.NullMarked;
