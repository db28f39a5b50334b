/** The components of Polarity, which hold all of a level's state, and the values in them. */
package dev.bustle.polarity.state;
