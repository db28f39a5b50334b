/**
 * Polarity's bots. They see what a player sees, remember nothing, and answer with a player's
 * controls.
 */
package dev.bustle.polarity.bots;
