package dev.rodeo.spark;

import dev.rodeo.runner.batch.Batch;
import java.time.Duration;
import com.google.common.collect.ImmutableSet;

/**
 * What the driver asks of an executor.
 *
 * @param erratic bots whose failure to start is their own, and is scored as it is locally
 */
record Order(Batch batch, Duration slice, ImmutableSet<String> erratic) {}
