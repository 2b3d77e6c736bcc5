/**
 * Internal, with every package below it: any release may change these classes, public or not, and a
 * bot's class loader does not show them. A bot uses {@link dev.rodeo.spi} and {@link
 * dev.rodeo.toolkit}.
 */
@NullMarked
package dev.rodeo.engine;

import org.jspecify.annotations.NullMarked;
