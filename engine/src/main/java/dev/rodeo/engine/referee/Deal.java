package dev.rodeo.engine.referee;

/** A player's answer that it leaves its secret to the referee. */
public record Deal() implements Reply {}
