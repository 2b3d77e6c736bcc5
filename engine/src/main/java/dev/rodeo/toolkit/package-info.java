/** Optional helpers for bots. Start with {@link dev.rodeo.toolkit.Candidates}. */
@NullMarked
package dev.rodeo.toolkit;

import org.jspecify.annotations.NullMarked;
