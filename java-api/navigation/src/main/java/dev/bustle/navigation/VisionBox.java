package dev.bustle.navigation;

/**
 * The strip ahead of an agent in which it heeds another body, in metres. It starts at the agent's
 * centre, and runs along its heading.
 */
public record VisionBox(double length, double width) {}
