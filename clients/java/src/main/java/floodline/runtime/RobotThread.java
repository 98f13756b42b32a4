package floodline.runtime;

import battlecode.common.RobotController;
import floodline.link.Link;
import floodline.link.Server;
import floodline.robot.Controller;
import floodline.v1.Next;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** One robot's life: runs the bot's code for it, and tells the server how that ended. */
public final class RobotThread extends Thread {
  /** How a robot stands to its process. */
  enum Lodging {
    ALONE,
    HOSTED,
    ATTACHED
  }

  private static final long STACK_BYTES = 4 << 20;

  final Printout printout;

  /** Both are set when the first turn begins. */
  Controller controller;

  Chance chance;

  private final Server server;
  private final String token;
  private final Bot bot;
  private final Lodging lodging;
  private volatile boolean dismissed;

  RobotThread(String name, Server server, String token, Bot bot, Lodging lodging) {
    super(null, null, name, STACK_BYTES);
    this.server = server;
    this.token = token;
    this.bot = bot;
    this.lodging = lodging;
    printout = new Printout(lodging == Lodging.ATTACHED);
    setDaemon(true);
  }

  /** The controller of the robot whose thread this is. */
  public static Controller currentController() {
    return current().controller;
  }

  static RobotThread current() {
    if (Thread.currentThread() instanceof RobotThread robot) {
      return robot;
    }
    throw new IllegalStateException("only a robot's own thread can do this");
  }

  /** A robot that waits on its stream ends with it. One that is in a loop needs this. */
  void dismiss() {
    dismissed = true;
  }

  void unwindIfDismissed() {
    if (dismissed) {
      throw new RobotDeath();
    }
  }

  @Override
  public void run() {
    try (Link link = server.play()) {
      controller = new Controller(new Session(link, token, printout, lodging != Lodging.ALONE));
      chance = new Chance(controller.getID());
      play();
    } catch (IOException error) {
      Printout.show(getName() + " cannot reach the server: " + error.getMessage() + "\n");
    } catch (RobotDeath death) {
      // Every robot ends this way.
    }
  }

  private void play() {
    try {
      Method run = bot.load().getMethod("run", RobotController.class);
      run.setAccessible(true);
      run.invoke(null, controller);
    } catch (ReflectiveOperationException | LinkageError error) {
      Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
      if (cause instanceof RobotDeath death) {
        throw death;
      }
      String trace = StackTraces.ofBot(cause);
      printout.add(trace);
      throw controller.finish(Next.NEXT_CRASH, trace);
    }
    throw controller.finish(Next.NEXT_EXIT, "");
  }
}
