/**
 * Polarity, a shooter for two: the game as a simulation, and its recordings. Nothing here draws.
 */
package dev.bustle.polarity;
