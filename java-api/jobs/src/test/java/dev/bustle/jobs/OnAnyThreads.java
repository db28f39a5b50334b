package dev.bustle.jobs;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a test with no workers, with one, and with more threads than most machines have cores. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{0} threads")
@ValueSource(ints = {1, 2, 7})
@interface OnAnyThreads {}
