package floodline.robot;

import static floodline.robot.Turn.BOARD;
import static floodline.robot.Turn.NOTHING;
import static floodline.robot.Turn.POOL;

import battlecode.common.Direction;
import battlecode.common.GameActionException;
import battlecode.common.GameConstants;
import battlecode.common.MapLocation;
import battlecode.common.RobotType;
import floodline.runtime.RobotThread;
import floodline.runtime.Session;
import floodline.soup.v1.Action;
import floodline.soup.v1.ActionKind;
import floodline.soup.v1.Answer;
import floodline.soup.v1.Legal;
import floodline.soup.v1.Question;
import floodline.soup.v1.Refusal;
import floodline.soup.v1.Sleep;
import floodline.v1.Next;

/** What a bot's {@code run} is given. The methods that are not the API's are for the SDK alone. */
public final class Controller extends Senses {
  public Controller(Session session) {
    super(new Turn(session));
  }

  public static Controller current() {
    return RobotThread.currentController();
  }

  public void endTurn() {
    turn.end();
  }

  public void sleep(Sleep sleep) {
    turn.compose().setSleep(sleep);
    turn.end();
  }

  public int bytecodesUsed() {
    return (int) (turn.budgetSpent() * getType().bytecodeLimit);
  }

  public int bytecodesLeft() {
    return getType().bytecodeLimit - bytecodesUsed();
  }

  public void noteLoop() {
    turn.noteLoop();
  }

  public void noteException() {
    turn.noteException();
  }

  /** Sends the robot's last request. Throw what it returns. */
  public Error finish(Next next, String error) {
    return turn.finish(next, error);
  }

  public void indicate(String text) {
    turn.sketch.note(text);
  }

  @Override
  public boolean canMove(Direction dir) {
    return allows(legal().getMove(), dir);
  }

  @Override
  public void move(Direction dir) throws GameActionException {
    act(canMove(dir), towards(dir, ActionKind.ACTION_KIND_MOVE), BOARD);
  }

  @Override
  public boolean canBuildRobot(RobotType type, Direction dir) {
    Legal legal = turn.legal(BOARD | POOL);
    return allows(type.ordinal() < legal.getBuildCount() ? legal.getBuild(type.ordinal()) : 0, dir);
  }

  @Override
  public void buildRobot(RobotType type, Direction dir) throws GameActionException {
    Action.Builder action = towards(dir, ActionKind.ACTION_KIND_BUILD).setTypeValue(type.ordinal());
    act(canBuildRobot(type, dir), action, BOARD | POOL);
  }

  @Override
  public boolean canMineSoup(Direction dir) {
    return allows(legal().getMine(), dir);
  }

  @Override
  public void mineSoup(Direction dir) throws GameActionException {
    act(canMineSoup(dir), towards(dir, ActionKind.ACTION_KIND_MINE), BOARD);
  }

  @Override
  public boolean canDepositSoup(Direction dir) {
    return allows(legal().getDepositSoup(), dir);
  }

  @Override
  public void depositSoup(Direction dir, int amount) throws GameActionException {
    Action.Builder action = towards(dir, ActionKind.ACTION_KIND_DEPOSIT_SOUP).setAmount(amount);
    act(canDepositSoup(dir) && amount >= 0, action, BOARD);
  }

  @Override
  public boolean canDigDirt(Direction dir) {
    return allows(legal().getDig(), dir);
  }

  @Override
  public void digDirt(Direction dir) throws GameActionException {
    act(canDigDirt(dir), towards(dir, ActionKind.ACTION_KIND_DIG), BOARD);
  }

  @Override
  public boolean canDepositDirt(Direction dir) {
    return allows(legal().getDepositDirt(), dir);
  }

  @Override
  public void depositDirt(Direction dir) throws GameActionException {
    act(canDepositDirt(dir), towards(dir, ActionKind.ACTION_KIND_DEPOSIT_DIRT), BOARD);
  }

  @Override
  public boolean canPickUpUnit(int id) {
    return legal().getPickUpList().contains(id) || askAbout(id).getCanPickUp();
  }

  @Override
  public void pickUpUnit(int id) throws GameActionException {
    act(canPickUpUnit(id), action(ActionKind.ACTION_KIND_PICK_UP).setTarget(id), BOARD);
  }

  @Override
  public boolean canDropUnit(Direction dir) {
    return allows(legal().getDrop(), dir);
  }

  @Override
  public void dropUnit(Direction dir) throws GameActionException {
    act(canDropUnit(dir), towards(dir, ActionKind.ACTION_KIND_DROP), BOARD);
  }

  @Override
  public boolean canShootUnit(int id) {
    return legal().getShootList().contains(id) || askAbout(id).getCanShoot();
  }

  @Override
  public void shootUnit(int id) throws GameActionException {
    act(canShootUnit(id), action(ActionKind.ACTION_KIND_SHOOT).setTarget(id), BOARD);
  }

  @Override
  public boolean canSubmitTransaction(int[] message, int cost) {
    return message.length == GameConstants.BLOCKCHAIN_TRANSACTION_LENGTH
        && 1 <= cost
        && cost <= getTeamSoup();
  }

  @Override
  public void submitTransaction(int[] message, int cost) throws GameActionException {
    Refusals.checkLength(message);
    Action.Builder action = action(ActionKind.ACTION_KIND_TRANSACT).setAmount(cost);
    for (int word : message) {
      action.addMessage(word);
    }
    act(canSubmitTransaction(message, cost), action, POOL);
  }

  @Override
  public void disintegrate() {
    throw leave(ActionKind.ACTION_KIND_DISINTEGRATE);
  }

  @Override
  public void resign() {
    throw leave(ActionKind.ACTION_KIND_RESIGN);
  }

  @Override
  public void setIndicatorDot(MapLocation loc, int red, int green, int blue) {
    turn.sketch.dot(loc, Sketch.color(red, green, blue));
  }

  @Override
  public void setIndicatorLine(MapLocation from, MapLocation to, int red, int green, int blue) {
    turn.sketch.line(from, to, Sketch.color(red, green, blue));
  }

  private Legal legal() {
    return turn.legal(BOARD);
  }

  private void act(boolean legal, Action.Builder action, int changes) throws GameActionException {
    if (legal) {
      turn.act(action, changes);
      return;
    }
    Refusal refusal = turn.insist(action);
    if (refusal != null) {
      throw Refusals.exceptionFor(refusal, action, this);
    }
  }

  /** The view has all the targets in sight. Only the server knows of any other. */
  private Answer askAbout(int id) {
    boolean takesTargets = getType().canShoot() || getType().canPickUpUnits();
    return takesTargets && legal().getReady() && turn.seen().find(id) == null
        ? turn.ask(Question.newBuilder().setTarget(id))
        : Answer.getDefaultInstance();
  }

  private Error leave(ActionKind kind) {
    turn.act(action(kind), NOTHING);
    return turn.finish(Next.NEXT_END_TURN, "");
  }

  private static boolean allows(int mask, Direction dir) {
    return (mask >> dir.ordinal() & 1) == 1;
  }

  private static Action.Builder action(ActionKind kind) {
    return Action.newBuilder().setKind(kind);
  }

  private static Action.Builder towards(Direction dir, ActionKind kind) {
    return action(kind).setDirectionValue(dir.ordinal());
  }
}
