package dev.rodeo.runner.model;

import dev.rodeo.spi.Rules;

/** All that decides a match, besides who plays it and its number. */
public record Game(Rules rules, int maxTurns, Secrets secrets, String seed) {}
