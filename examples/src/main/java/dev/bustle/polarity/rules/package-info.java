/** Polarity's mechanics, a class and a few systems for each. */
package dev.bustle.polarity.rules;
