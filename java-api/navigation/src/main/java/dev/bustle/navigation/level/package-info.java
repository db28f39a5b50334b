/** Readers that turn levels and query files into meshes and points. Not exported. */
@NullMarked
package dev.bustle.navigation.level;

import org.jspecify.annotations.NullMarked;
