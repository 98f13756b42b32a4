package floodline.runtime;

import floodline.link.Server;
import floodline.runtime.RobotThread.Lodging;
import java.io.IOException;

/** Where a process that the server starts begins. */
public final class Launch {
  private Launch() {}

  /** Takes the jar of a built bot, and the full name of its {@code RobotPlayer}. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    String address = System.getenv("FLOODLINE_ADDRESS");
    if (address == null || arguments.length != 2) {
      System.err.println("This is for `floodline match` to run. " + Attach.USAGE);
      System.exit(2);
    }
    Console.install();
    Bot bot = new Bot(arguments[1], Bot.classesIn(arguments[0]));
    Server server = Server.at(address);
    String seatToken = System.getenv("FLOODLINE_SEAT_TOKEN");
    if (seatToken != null) {
      new Host(server, bot, Lodging.HOSTED).play(seatToken);
    } else {
      String token = System.getenv("FLOODLINE_TOKEN");
      RobotThread robot = new RobotThread("robot", server, token, bot, Lodging.ALONE);
      robot.start();
      robot.join();
    }
    Runtime.getRuntime().halt(0);
  }
}
