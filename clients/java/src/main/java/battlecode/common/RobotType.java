package battlecode.common;

/** The table of robots, for planning. The server alone decides what is legal. */
public enum RobotType {
  // Built by, cost, dirt, soup, cooldown, sight, what it gives off, bytecodes.
  HQ(null, 0, 50, 0, 1, 48, Output.REFINING, 20_000),
  MINER(HQ, 70, 0, 100, 1, 35, Output.NONE, 10_000),
  REFINERY(MINER, 200, 15, 0, 1, 24, Output.REFINING, 5_000),
  VAPORATOR(MINER, 500, 15, 0, 1, 24, Output.CONDENSING, 5_000),
  DESIGN_SCHOOL(MINER, 150, 15, 0, 1, 24, Output.NONE, 5_000),
  FULFILLMENT_CENTER(MINER, 150, 15, 0, 1, 24, Output.NONE, 5_000),
  LANDSCAPER(DESIGN_SCHOOL, 150, 25, 0, 1, 24, Output.NONE, 10_000),
  DELIVERY_DRONE(FULFILLMENT_CENTER, 150, 0, 0, 1.5f, 24, Output.NONE, 10_000),
  NET_GUN(MINER, 250, 15, 0, 1, 24, Output.NONE, 7_000),
  COW(null, 0, 0, 0, 2, 10_000, Output.GRAZING, 0);

  private record Output(int radiusSquared, int addend, float factor, int global, int soup) {
    static final Output NONE = new Output(0, 0, 1, 0, 0);
    static final Output REFINING = new Output(35, 500, 1, 1, 20);
    static final Output CONDENSING = new Output(35, 0, 0.8f, -1, 2);
    static final Output GRAZING = new Output(15, 2000, 1, 0, 0);
  }

  /** The type that builds this one, or null. */
  public final RobotType spawnSource;

  public final int cost;

  /** What a landscaper can carry, or what buries a building. */
  public final int dirtLimit;

  /** What a miner can carry. */
  public final int soupLimit;

  /** What an action adds to the cooldown, in clean air. */
  public final float actionCooldown;

  /** Its sight, in clean air. */
  public final int sensorRadiusSquared;

  public final int pollutionRadiusSquared;
  public final int localPollutionAdditiveEffect;
  public final float localPollutionMultiplicativeEffect;
  public final int globalPollutionAmount;

  /** The most that it adds to its team's pool in a turn. */
  public final int maxSoupProduced;

  /** The scale of {@link Clock}. Its share of CPU time is in proportion. */
  public final int bytecodeLimit;

  RobotType(
      RobotType spawnSource,
      int cost,
      int dirtLimit,
      int soupLimit,
      float actionCooldown,
      int sensorRadiusSquared,
      Output output,
      int bytecodeLimit) {
    this.spawnSource = spawnSource;
    this.cost = cost;
    this.dirtLimit = dirtLimit;
    this.soupLimit = soupLimit;
    this.actionCooldown = actionCooldown;
    this.sensorRadiusSquared = sensorRadiusSquared;
    this.pollutionRadiusSquared = output.radiusSquared;
    this.localPollutionAdditiveEffect = output.addend;
    this.localPollutionMultiplicativeEffect = output.factor;
    this.globalPollutionAmount = output.global;
    this.maxSoupProduced = output.soup;
    this.bytecodeLimit = bytecodeLimit;
  }

  public boolean canBuild(RobotType type) {
    return type.spawnSource == this;
  }

  public boolean canRefine() {
    return this == HQ || this == REFINERY;
  }

  public boolean canAffectPollution() {
    return pollutionRadiusSquared > 0;
  }

  public boolean canMove() {
    return !isBuilding();
  }

  public boolean canFly() {
    return this == DELIVERY_DRONE;
  }

  public boolean canDig() {
    return this == LANDSCAPER;
  }

  public boolean canDepositDirt() {
    return this == LANDSCAPER;
  }

  public boolean canMine() {
    return this == MINER;
  }

  public boolean canDepositSoup() {
    return this == MINER;
  }

  public boolean canShoot() {
    return this == HQ || this == NET_GUN;
  }

  public boolean canBeShot() {
    return this == DELIVERY_DRONE;
  }

  public boolean canPickUpUnits() {
    return this == DELIVERY_DRONE;
  }

  public boolean canDropOffUnits() {
    return this == DELIVERY_DRONE;
  }

  public boolean canBePickedUp() {
    return this == MINER || this == LANDSCAPER || this == COW;
  }

  public boolean isBuilding() {
    return this == HQ || spawnSource == MINER;
  }
}
