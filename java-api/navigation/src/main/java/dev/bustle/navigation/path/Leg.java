package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.MeshLink;
import dev.bustle.navigation.mesh.Spot;
import org.jspecify.annotations.Nullable;

/**
 * A part of a route that is pulled taut on its own. It ends at a link, a change of cost or the
 * goal.
 *
 * @param link the link that leads to its start, if any
 * @param corridor the half-edges to leave by
 * @param cost what a metre of it counts for
 */
record Leg(@Nullable MeshLink link, Spot start, IntList corridor, Spot end, float cost) {}
