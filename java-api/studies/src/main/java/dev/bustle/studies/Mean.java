package dev.bustle.studies;

/**
 * The mean of a figure over seeds.
 *
 * @param value NaN if no run has the figure
 * @param margin half the width of its 95% confidence interval by Student's t; NaN under two runs
 * @param runs how many runs have the figure; one in which not all arrived has no time for all
 */
public record Mean(double value, double margin, int runs) {}
