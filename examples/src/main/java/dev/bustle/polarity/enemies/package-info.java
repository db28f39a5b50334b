/** The minds of Polarity's enemies, one for each technique of the AI module. */
package dev.bustle.polarity.enemies;
