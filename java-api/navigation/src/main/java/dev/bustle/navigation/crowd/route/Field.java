package dev.bustle.navigation.crowd.route;

/**
 * The words of one route's field, as {@code crowd_layout.h} describes it.
 *
 * @param nodes where in them the nodes start
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried from the search to the table.
record Field(int[] words, int nodes) {}
