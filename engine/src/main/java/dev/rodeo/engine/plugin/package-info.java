/** Loads a bot from a JAR and calls it, turning whatever it throws into a value. Internal. */
@NullMarked
package dev.rodeo.engine.plugin;

import org.jspecify.annotations.NullMarked;
