package dev.rodeo.runner.isolation;

import dev.rodeo.engine.plugin.StartRequest;
import dev.rodeo.engine.plugin.Startup;
import dev.rodeo.engine.referee.PlayerView;
import dev.rodeo.engine.referee.Seat;
import dev.rodeo.runner.process.ChildProcess;

/** Runs a bot in a child process, and speaks the line protocol to it. */
final class ProcessVenue implements Venue {
  private final Conversation conversation;
  private final ProcessGuard guard;
  private final ChildProcess child;
  private long matches;

  ProcessVenue(ChildProcess child, ProcessGuard guard, Conversation conversation) {
    this.child = child;
    this.guard = guard;
    this.conversation = conversation;
  }

  @Override
  public Startup start(StartRequest request) {
    return Greeting.exchange(conversation, request);
  }

  @Override
  public Seat sit(PlayerView view) {
    guard.noteUse();
    return new ProtocolSeat(conversation, ++matches, view);
  }

  @Override
  public void patrol(long overdueNanos) {
    guard.patrol(overdueNanos);
  }

  @Override
  public boolean isRemote() {
    return true;
  }

  @Override
  public boolean isAlive() {
    return child.isAlive();
  }

  @Override
  public void close() {
    child.close();
  }
}
