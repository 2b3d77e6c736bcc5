/** Reads CSV files as spreadsheets save them, and refuses what is ambiguous. */
@NullMarked
package dev.rodeo.runner.spreadsheet;

import org.jspecify.annotations.NullMarked;
