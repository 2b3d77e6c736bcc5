package dev.rodeo.runner.model;

/**
 * A roster as it was given, which a results folder keeps.
 *
 * @param name its path, for messages
 */
public record RosterFile(String name, String text) {}
