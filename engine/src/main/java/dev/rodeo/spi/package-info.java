/**
 * What a bot implements and sees. Start with {@link dev.rodeo.spi.Bot}.
 *
 * <p>Code written against {@code dev.rodeo.spi}, {@code dev.rodeo.toolkit} and {@code
 * dev.rodeo.testkit} keeps working in every later release. Every other package of Rodeo is
 * internal, and may change in any release.
 */
@NullMarked
package dev.rodeo.spi;

import org.jspecify.annotations.NullMarked;
