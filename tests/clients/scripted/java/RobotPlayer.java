package scripted;

import battlecode.common.*;
import floodline.soup.Floodline;
import floodline.soup.Wake;

/** The scripted game, as ../README.md specifies it. */
public class RobotPlayer {
  static RobotController rc;
  static int checksum;

  static void fold(Object... values) {
    for (Object value : values) {
      if (value instanceof MapLocation place) {
        fold(place.x, place.y);
      } else if (value instanceof Boolean yes) {
        fold(yes ? 1 : 0);
      } else if (value instanceof Enum<?> constant) {
        fold(constant.ordinal());
      } else {
        checksum = checksum * 31 + (Integer) value;
      }
    }
  }

  static void foldRobot(RobotInfo other) {
    if (other == null) {
      fold(-1);
      return;
    }
    fold(other.ID, other.team, other.type, other.location, other.soupCarrying, other.dirtCarrying);
    fold((int) (other.cooldownTurns * 1024), other.heldUnitID);
  }

  static void surveySelf() {
    fold(rc.getRoundNum(), rc.getTeamSoup(), rc.getMapWidth(), rc.getMapHeight());
    fold(rc.getID(), rc.getTeam(), rc.getTeam().opponent(), rc.getType(), rc.getLocation());
    fold(rc.getSoupCarrying(), rc.getDirtCarrying(), (int) (rc.getCooldownTurns() * 1024));
    fold(rc.isReady(), rc.isCurrentlyHoldingUnit(), rc.getCurrentSensorRadiusSquared());
  }

  static void surveyTiles() {
    MapLocation here = rc.getLocation();
    for (int dx = -4; dx <= 4; dx++) {
      for (int dy = -4; dy <= 4; dy++) {
        MapLocation place = here.translate(dx, dy);
        fold(rc.onTheMap(place), rc.canSenseLocation(place), here.directionTo(place));
        fold(here.distanceSquaredTo(place), here.isAdjacentTo(place));
        try {
          fold(rc.senseElevation(place), rc.senseSoup(place));
          fold(rc.sensePollution(place), rc.senseFlooding(place), rc.isLocationOccupied(place));
          foldRobot(rc.senseRobotAtLocation(place));
        } catch (GameActionException refused) {
          fold(-2);
        }
      }
    }
    MapLocation[][] lists = {
      rc.senseNearbySoup(), rc.senseNearbySoup(5), rc.senseNearbySoup(new MapLocation(1, 5), 8)
    };
    for (MapLocation[] places : lists) {
      fold(places.length);
      fold((Object[]) places);
    }
  }

  static void surveyRobots() {
    RobotInfo[][] lists = {
      rc.senseNearbyRobots(),
      rc.senseNearbyRobots(4),
      rc.senseNearbyRobots(-1, Team.B),
      rc.senseNearbyRobots(new MapLocation(3, 2), 2, Team.A)
    };
    for (RobotInfo[] others : lists) {
      fold(others.length);
      for (RobotInfo other : others) {
        foldRobot(other);
      }
    }
    for (int id = 0; id < 9; id++) {
      fold(rc.canSenseRobot(id));
      try {
        foldRobot(rc.senseRobot(id));
      } catch (GameActionException refused) {
        fold(-2);
      }
    }
  }

  static void surveyActions() {
    for (Direction way : Direction.allDirections()) {
      fold(rc.adjacentLocation(way), way.opposite(), way.rotateLeft(), way.rotateRight());
      fold(rc.canMove(way), rc.canMineSoup(way), rc.canDepositSoup(way));
      fold(rc.canDigDirt(way), rc.canDepositDirt(way), rc.canDropUnit(way));
      for (RobotType type : RobotType.values()) {
        fold(rc.canBuildRobot(type, way));
      }
    }
    for (int id : new int[] {3, 7}) {
      fold(rc.canPickUpUnit(id), rc.canShootUnit(id));
    }
    for (int[] lengthAndFee : new int[][] {{7, 1}, {7, 0}, {7, 1000}, {6, 1}}) {
      fold(rc.canSubmitTransaction(new int[lengthAndFee[0]], lengthAndFee[1]));
    }
  }

  static void surveyBlocks() {
    int now = rc.getRoundNum();
    for (int round : new int[] {now - 1, now / 2, 1, now}) {
      try {
        Transaction[] block = rc.getBlock(round);
        fold(block.length);
        for (Transaction transaction : block) {
          fold(transaction.getCost());
          for (int word : transaction.getMessage()) {
            fold(word);
          }
        }
      } catch (GameActionException refused) {
        fold(-2);
      }
    }
  }

  static void survey() {
    Runnable[] parts = {
      RobotPlayer::surveySelf,
      RobotPlayer::surveyTiles,
      RobotPlayer::surveyRobots,
      RobotPlayer::surveyActions,
      RobotPlayer::surveyBlocks
    };
    for (int part = 0; part < parts.length; part++) {
      parts[part].run();
      System.out.println("part " + part + ": " + checksum);
    }
  }

  static void act() throws GameActionException {
    switch (rc.getID() + " in " + rc.getRoundNum()) {
      case "0 in 3" -> rc.buildRobot(RobotType.MINER, Direction.EAST);
      case "2 in 1", "2 in 2" -> rc.mineSoup(Direction.WEST);
      case "2 in 4" -> rc.depositSoup(Direction.EAST, 6);
      case "2 in 7" -> rc.move(Direction.NORTH);
      case "3 in 1", "3 in 2" -> rc.digDirt(Direction.SOUTH);
      case "3 in 3" -> rc.depositDirt(Direction.CENTER);
      case "4 in 4" -> rc.pickUpUnit(3);
      case "4 in 7" -> rc.move(Direction.NORTHEAST);
      case "4 in 10" -> rc.dropUnit(Direction.EAST);
      case "5 in 3" -> rc.shootUnit(7);
      default -> {}
    }
    if (rc.getRoundNum() == 5) {
      try {
        rc.move(Direction.CENTER);
      } catch (GameActionException refused) {
        fold(-3);
      }
    }
  }

  static void finish() {
    switch ((rc.getID() > 7 ? "built" : rc.getID()) + " in " + rc.getRoundNum()) {
      case "1 in 1" -> Floodline.sleep(Wake.onSensing(Team.A, RobotType.MINER));
      case "1 in 3" -> Floodline.sleep(Wake.inRound(14));
      case "1 in 14" -> rc.resign();
      case "5 in 6" -> rc.disintegrate();
      case "built in 4" -> Floodline.sleep(Wake.whenReady());
      default -> Clock.yield();
    }
  }

  public static void run(RobotController controller) throws GameActionException {
    rc = controller;
    while (true) {
      survey();
      act();
      survey();
      int[] message = {
        rc.getID(), rc.getRoundNum(), checksum, -1, 0, Integer.MIN_VALUE, Integer.MAX_VALUE
      };
      rc.submitTransaction(message, 1);
      fold(rc.getTeamSoup());
      rc.setIndicatorDot(rc.getLocation(), 255, 128, 0);
      rc.setIndicatorLine(rc.getLocation(), new MapLocation(-1, 40), 1, 2, 3);
      finish();
    }
  }
}
