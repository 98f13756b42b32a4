package floodline.runtime;

import battlecode.common.Clock;
import battlecode.common.Direction;
import battlecode.common.GameActionException;
import battlecode.common.MapLocation;
import battlecode.common.RobotController;
import floodline.link.Server;
import floodline.soup.Floodline;
import floodline.soup.Wake;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A few turns against a stand-in server, run once when the SDK is prepared.
 *
 * <p>The classes that it loads go into an archive, which every robot's JVM then maps in place of
 * loading them. That saves most of its start-up, and lets robots share the memory.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes any jar to read as a bot's, and a path for a socket. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Console.install();
    Bot.classesIn(arguments[0]);
    Bot bot = new Bot(Rehearsal.class.getName(), Map.of());
    for (String address : List.of(StandIn.direct(Path.of(arguments[1])), StandIn.grpc())) {
      RobotThread robot =
          new RobotThread("robot", Server.at(address), "token", bot, RobotThread.Lodging.HOSTED);
      robot.start();
      robot.join();
    }
    Runtime.getRuntime().halt(0);
  }

  /** Does a little of what bots usually do. */
  public static void run(RobotController rc) throws GameActionException {
    MapLocation here = rc.getLocation();
    List<MapLocation> soup = Arrays.asList(rc.senseNearbySoup());
    soup.sort(Comparator.comparingInt(here::distanceSquaredTo));
    System.out.println(soup.stream().filter(here::isAdjacentTo).collect(Collectors.toList()));
    System.out.println(List.of(new HashSet<>(soup), new TreeSet<>(soup), new LinkedList<>(soup)));
    System.out.println(List.of(new ArrayDeque<>(soup), new PriorityQueue<>(soup)));
    System.out.printf("%d %s%n", Clock.getBytecodesLeft(), Hooks.random());
    rc.senseNearbyRobots();
    rc.getBlock(1);
    rc.setIndicatorDot(here, 0, 0, 0);
    rc.setIndicatorLine(here, here, 0, 0, 0);
    rc.submitTransaction(new int[7], 1);
    rc.move(Direction.NORTH);
    try {
      rc.senseSoup(here.translate(-1, -1));
    } catch (GameActionException offTheMap) {
      offTheMap.printStackTrace();
    }
    Floodline.sleep(Wake.whenReady());
  }
}
