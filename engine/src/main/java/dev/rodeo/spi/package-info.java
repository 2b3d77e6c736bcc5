/** What a bot implements and sees. Start with {@link dev.rodeo.spi.Bot}. */
@NullMarked
package dev.rodeo.spi;

import org.jspecify.annotations.NullMarked;
