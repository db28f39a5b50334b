/** What happens in each level of Polarity, and the system that plays it. */
package dev.bustle.polarity.levels;
