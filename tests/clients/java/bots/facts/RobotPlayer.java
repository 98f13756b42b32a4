package facts;

import battlecode.common.*;
import floodline.soup.Floodline;
import floodline.soup.Wake;
import java.util.*;

/** Prints what the API says, as lines of "name: value". */
public class RobotPlayer {
  interface Call {
    void make() throws GameActionException;
  }

  static RobotController rc;

  static void say(String name, Object... values) {
    StringJoiner line = new StringJoiner(" ", name + ": ", "");
    for (Object value : values) {
      line.add(value instanceof Object[] ? Arrays.toString((Object[]) value) : "" + value);
    }
    System.out.printf("%s%n", line);
  }

  static void attempt(String name, Call call) {
    try {
      call.make();
      say(name, "accepted");
    } catch (GameActionException refusal) {
      say(name, refusal.getType());
      say(name + ", in words", refusal.getMessage());
    } catch (RuntimeException error) {
      say(name, error.getClass().getSimpleName());
    }
  }

  public static void run(RobotController controller) throws GameActionException {
    rc = controller;
    switch (rc.getID()) {
      case 0 -> {
        tables();
        values();
        blocks();
        rc.resign();
      }
      case 2 -> miner();
      case 3 -> {
        Floodline.sleep(Wake.inRound(9).or(Wake.inRound(6)).or(Wake.inRound(12)));
        say("the earliest alarm", rc.getRoundNum());
        Floodline.indicate("awake");
      }
      case 4 -> {
        attempt("pick up nobody", () -> rc.pickUpUnit(99));
        attempt("pick up an HQ", () -> rc.pickUpUnit(0));
      }
      default -> {}
    }
    Floodline.sleep(Wake.never());
  }

  static void tables() {
    for (RobotType t : RobotType.values()) {
      say(t + " size", t.cost, t.sensorRadiusSquared, t.actionCooldown, t.soupLimit, t.dirtLimit);
      say(t + " rest", t.spawnSource, t.bytecodeLimit, t.isBuilding(), t.canRefine(), t.canShoot());
      say(
          t + " pollution",
          t.pollutionRadiusSquared,
          t.localPollutionAdditiveEffect,
          t.localPollutionMultiplicativeEffect,
          t.globalPollutionAmount);
    }
    int checksum = 0;
    for (int round = 1; round < 10_000; round++) {
      checksum += Float.floatToIntBits(GameConstants.getWaterLevel(round));
    }
    say("water levels", checksum);
    say(
        "coefficients",
        GameConstants.getSensorRadiusPollutionCoefficient(4000),
        GameConstants.getCooldownPollutionCoefficient(1000));
  }

  static void values() throws GameActionException {
    MapLocation origin = new MapLocation(0, 0);
    MapLocation place = new MapLocation(3, -4);
    say("a place", place, MapLocation.valueOf(place.toString()).equals(place), place.hashCode());
    say("compared", place.compareTo(origin), origin.compareTo(new MapLocation(0, 9)));
    say("subtracted", place.subtract(Direction.NORTHEAST), place.isAdjacentTo(place));
    say(
        "either side of 2.414",
        origin.directionTo(new MapLocation(5, 2)),
        origin.directionTo(new MapLocation(12, 5)),
        origin.directionTo(null));
    attempt("not a place", () -> MapLocation.valueOf("here"));
    Direction.cardinalDirections()[0] = null;
    say("cardinals", (Object) Direction.cardinalDirections());
    say("cows", Team.NEUTRAL.opponent(), Team.NEUTRAL.isPlayer());
    RobotInfo self = new RobotInfo(0, Team.A, RobotType.HQ, 0, false, -1, 0, 0, rc.getLocation());
    say("equal by value", new HashSet<>(List.of(self)).contains(rc.senseRobot(0)));
    rc.senseNearbyRobots()[0] = null;
    say("a fresh list", rc.senseNearbyRobots()[0].getID(), rc.senseNearbyRobots(-2).length);
    Transaction cheap = new Transaction(1, new int[] {1, -2}, 0);
    cheap.getMessage()[0] = 9;
    say("cheap", cheap.getSerializedMessage(), cheap.compareTo(new Transaction(3, new int[0], 0)));
    say("the clock", Clock.getBytecodeNum(), Clock.getBytecodesLeft());
  }

  static void blocks() throws GameActionException {
    for (int round = 1; round < 300; round++) {
      rc.submitTransaction(new int[] {round, 0, 0, 0, 0, 0, 0}, 1);
      Clock.yield();
    }
    int matching = 0;
    for (int round = rc.getRoundNum() - 1; round >= 1; round--) {
      matching += rc.getBlock(round)[0].getMessage()[0] == round ? 1 : 0;
    }
    say("blocks read backwards", matching);
  }

  static void miner() throws GameActionException {
    attempt("a null direction", () -> rc.canMove(null));
    attempt("a null type", () -> rc.canBuildRobot(null, Direction.NORTH));
    attempt("a null centre", () -> rc.senseNearbyRobots(null, 0, null));
    attempt("a null dot", () -> rc.setIndicatorDot(null, 0, 0, 0));
    attempt("sense afar", () -> rc.senseSoup(new MapLocation(30, 30)));
    attempt("sense nobody", () -> rc.senseRobot(99));
    attempt("the present block", () -> rc.getBlock(1));
    attempt("a short message", () -> rc.submitTransaction(new int[6], 1));
    attempt("a vast message", () -> rc.submitTransaction(new int[1_000_000], 1));
    attempt("a dear message", () -> rc.submitTransaction(new int[7], 5000));
    attempt("move into the HQ", () -> rc.move(Direction.EAST));
    attempt("dig as a miner", () -> rc.digDirt(Direction.NORTH));
    attempt("deposit nothing", () -> rc.depositSoup(Direction.EAST, 1));
    attempt("mine", () -> rc.mineSoup(Direction.WEST));
    attempt("move into the HQ after mining", () -> rc.move(Direction.EAST));
  }
}
