/** The floor as triangles: building it, and asking about places on it. Not exported. */
@NullMarked
package dev.bustle.navigation.mesh;

import org.jspecify.annotations.NullMarked;
