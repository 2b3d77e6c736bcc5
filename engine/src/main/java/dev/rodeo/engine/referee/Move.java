package dev.rodeo.engine.referee;

import dev.rodeo.spi.Code;
import org.jspecify.annotations.Nullable;

/** What a bot returned, which the referee has yet to judge. */
public record Move(@Nullable Code code) implements Reply {}
