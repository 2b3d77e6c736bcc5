package dev.rodeo.engine.plugin;

import dev.rodeo.spi.Rules;
import java.util.Map;

/**
 * What a copy of a bot is started for.
 *
 * @param prepare false if the bot is only to describe itself, and will not play
 */
public record StartRequest(Map<String, String> parameters, Rules rules, boolean prepare) {}
