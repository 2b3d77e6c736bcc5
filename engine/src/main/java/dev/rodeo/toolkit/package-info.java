/**
 * Optional helpers for bots. Start with {@link dev.rodeo.toolkit.Candidates}.
 *
 * <p>Code written against {@code dev.rodeo.spi}, {@code dev.rodeo.toolkit} and {@code
 * dev.rodeo.testkit} keeps working in every later release. Every other package of Rodeo is
 * internal, and may change in any release.
 */
@NullMarked
package dev.rodeo.toolkit;

import org.jspecify.annotations.NullMarked;
