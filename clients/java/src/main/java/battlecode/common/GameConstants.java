package battlecode.common;

/** Numbers from the rule book, for planning. */
public class GameConstants {
  public static final String SPEC_VERSION = "1.0";

  public static final int MAP_MIN_WIDTH = 32;
  public static final int MAP_MIN_HEIGHT = 32;
  public static final int MAP_MAX_WIDTH = 64;
  public static final int MAP_MAX_HEIGHT = 64;
  public static final int MIN_WATER_ELEVATION = -1_073_741_824;

  public static final int INITIAL_SOUP = 200;
  public static final int BASE_INCOME_PER_ROUND = 1;
  public static final int SOUP_MINING_RATE = 7;
  public static final int INITIAL_COOLDOWN_TURNS = 10;
  public static final int MAX_DIRT_DIFFERENCE = 3;
  public static final int DELIVERY_DRONE_PICKUP_RADIUS_SQUARED = 3;
  public static final int NET_GUN_SHOOT_RADIUS_SQUARED = 15;

  public static final int BLOCKCHAIN_TRANSACTION_LENGTH = 7;
  public static final int NUMBER_OF_TRANSACTIONS_PER_BLOCK = 7;

  public static final int GAME_DEFAULT_SEED = 6370;
  public static final int GAME_MAX_NUMBER_OF_ROUNDS = 10_000;
  public static final int EXCEPTION_BYTECODE_PENALTY = 500;
  public static final int MAX_ROBOT_ID = 32_000;
  public static final int NUMBER_OF_INDICATOR_STRINGS = 3;

  /** Public, because some bots extend this class to use its constants by their short names. */
  public GameConstants() {}

  /** The level at the end of a round. A tile below it floods if it touches water. */
  public static float getWaterLevel(int round) {
    double swell = 1.38 * Math.sin(0.00157 * round - 1.73);
    return (float) (Math.exp(0.0028 * round - swell + 1.38 * Math.sin(-1.73)) - 1);
  }

  /** What pollution multiplies a robot's squared sight radius by. */
  public static float getSensorRadiusPollutionCoefficient(int pollution) {
    double haze = 1 + pollution / 4000.0;
    return (float) (1 / (haze * haze));
  }

  /** What pollution multiplies an action's cooldown by. */
  public static float getCooldownPollutionCoefficient(int pollution) {
    return (float) (1 + pollution / 2000.0);
  }
}
