package dev.rodeo.runner.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDeathEvent;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.IOException;
import java.util.Map;

/**
 * An exact moment at which to kill a command: when it enters a method for the Nth time. A debugger
 * stops it there.
 */
public record KillPoint(String className, String method, int call) {
  /** Runs a command, and returns whether it came to this point and was killed with signal 9. */
  public boolean kills(Cli cli, String line) {
    ListeningConnector debugger =
        Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(each -> each.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> arguments = debugger.defaultArguments();
    arguments.get("localAddress").setValue("127.0.0.1");
    arguments.get("timeout").setValue("" + Cli.PATIENCE.toMillis());
    try {
      String port = debugger.startListening(arguments).replaceFirst(".*:", "");
      Cli.Running command =
          cli.withJavaOptions("-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port)
              .start(line);
      VirtualMachine machine = debugger.accept(arguments);
      debugger.stopListening(arguments);
      boolean isReached = runToHere(machine);
      if (isReached) {
        command.process().destroyForcibly();
      }
      command.finish().expect(isReached ? 137 : 0);
      return isReached;
    } catch (IOException | IllegalConnectorArgumentsException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private boolean runToHere(VirtualMachine machine) throws InterruptedException {
    ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
    loading.addClassFilter("*." + className);
    loading.enable();
    int calls = 0;
    while (true) {
      EventSet events = machine.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) {
          return false;
        }
        if (event instanceof BreakpointEvent && ++calls == call) {
          return true;
        }
        if (event instanceof ClassPrepareEvent loaded
            && loaded.referenceType().name().startsWith("dev.rodeo.runner")) {
          assertThat(loaded.referenceType().methodsByName(method))
              .isNotEmpty()
              .allSatisfy(
                  each ->
                      machine
                          .eventRequestManager()
                          .createBreakpointRequest(each.location())
                          .enable());
        }
      }
      events.resume();
    }
  }
}
