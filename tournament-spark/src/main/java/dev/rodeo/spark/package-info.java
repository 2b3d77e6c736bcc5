/**
 * Plays a tournament's batches on Apache Spark. The driver is the ordinary runner with {@link
 * dev.rodeo.spark.SparkSite} in the place of its threads. Nothing here is promised to programs.
 */
@NullMarked
package dev.rodeo.spark;

import org.jspecify.annotations.NullMarked;
