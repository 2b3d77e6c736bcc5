package dev.rodeo.runner.schedule;

import dev.rodeo.runner.batch.Batch;
import dev.rodeo.runner.batch.BatchResult;
import java.util.List;
import java.util.Optional;

/** Says which batch each thread plays next. One thread uses it. */
public interface Plan {
  int threads();

  /** Returns how many pairs may still be needed, those being played included. */
  long pairsLeft();

  /** Returns a batch for a thread, counted from 0, or nothing if none is needed just now. */
  Optional<Batch> next(int lane);

  /**
   * Takes a thread's result, and returns the results that are now to be committed. What its batch
   * left unplayed is handed out again.
   */
  List<BatchResult> finished(int lane, Batch batch, BatchResult result);
}
