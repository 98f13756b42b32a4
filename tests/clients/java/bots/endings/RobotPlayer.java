package endings;

import battlecode.common.*;

/** Each robot comes to a different end, while one HQ spends all that the clock offers. */
public class RobotPlayer {
  static long work;

  static class Broken {
    static final int VALUE = Integer.parseInt("no number");
  }

  public static void run(RobotController rc) throws GameActionException {
    switch (rc.getID()) {
      case 0 -> spend(rc);
      case 1 -> {
        while (true) {
          Clock.yield();
        }
      }
      case 2 -> {
        rc.mineSoup(Direction.WEST);
        rc.mineSoup(Direction.WEST);
      }
      case 3 -> System.exit(3);
      case 4 -> work = recurse();
      case 5 -> work = Broken.VALUE;
      default -> System.err.print("goodbye, señor");
    }
  }

  static int recurse() {
    return 1 + recurse();
  }

  static void spend(RobotController rc) {
    for (int turn = 1; turn <= 10; turn++) {
      int before = Clock.getBytecodesLeft();
      while (Clock.getBytecodesLeft() > 1000) {
        work++;
      }
      System.out.println(turn + " " + before + " " + Clock.getBytecodeNum());
      Clock.yield();
    }
    rc.resign();
  }
}
