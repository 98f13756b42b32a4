package floodline.runtime;

/** Unwinds a robot that is out of the game. Even a bot that catches it cannot keep it. */
final class RobotDeath extends Error {
  private static final long serialVersionUID = 1;

  RobotDeath() {
    super("the robot is out of the game", null, false, false);
  }
}
