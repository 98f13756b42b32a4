package floodline.robot;

import battlecode.common.GameConstants;
import com.google.protobuf.ByteString;
import floodline.runtime.Session;
import floodline.soup.v1.Action;
import floodline.soup.v1.Answer;
import floodline.soup.v1.Command;
import floodline.soup.v1.Legal;
import floodline.soup.v1.Question;
import floodline.soup.v1.Refusal;
import floodline.v1.Next;
import java.util.HashMap;
import java.util.Map;

/** Keeps a robot's view fresh, and its command until it has to be sent. */
final class Turn {
  /** What a question depends on, and what an action can change. */
  static final int NOTHING = 0;

  static final int BOARD = 1;
  static final int POOL = 2;

  /** A bot that does more than this is taken to be in a loop that waits for the next round. */
  private static final int MAX_CALLS = 200_000;

  /** So many times round a loop count as one call. */
  private static final int LOOPS_PER_CALL = 100;

  /** As many exceptions as would have used up a miner's turn in 2020. */
  private static final int MANY_EXCEPTIONS = 20;

  final Session session;
  final Sketch sketch = new Sketch();

  /** What was refused since the world last changed. A bot in a loop tries the same again. */
  private final Map<ByteString, Refusal> refused = new HashMap<>();

  private View view;
  private Command.Builder command;
  private int outdated = NOTHING;
  private int callsLeft = MAX_CALLS;
  private int loopsLeft = LOOPS_PER_CALL;
  private int exceptions;

  Turn(Session session) {
    this.session = session;
    view = new View(session.payload());
  }

  /** The view, made fresh first if what the question depends on may have changed. */
  View look(int at) {
    if (--callsLeft <= 0) {
      end();
    } else if ((outdated & at) != 0 || session.isOverdue()) {
      refresh();
    }
    return view;
  }

  /**
   * The actions that would be accepted now.
   *
   * <p>There are none after an action on the board, which always leaves a cooldown of 1 or more.
   * Many bots ask all the same, and this spares each a round trip.
   */
  Legal legal(int at) {
    look(NOTHING);
    return (outdated & BOARD) != 0 ? Legal.getDefaultInstance() : look(at).legal();
  }

  /** The view as it is, for the rest of a call that has already looked. */
  View seen() {
    return view;
  }

  /** From 0 to 1. A bot that watches this may make any number of calls while time is left. */
  double budgetSpent() {
    look(NOTHING);
    double spent = session.budgetSpent();
    if (session.isLimited() && spent < 1) {
      callsLeft = MAX_CALLS;
    }
    return spent;
  }

  /** Under limits, only CPU time ends a loop that makes no call, so a bank can be spent on one. */
  void noteLoop() {
    if (--loopsLeft == 0) {
      loopsLeft = LOOPS_PER_CALL;
      if (!session.isLimited() || session.isOverdue()) {
        look(NOTHING);
      }
    }
  }

  /** A loop that catches and tries again is stopped before it can empty the bank. */
  void noteException() {
    callsLeft -= GameConstants.EXCEPTION_BYTECODE_PENALTY;
    if (++exceptions > MANY_EXCEPTIONS && session.budgetSpent() == 1) {
      callsLeft = 0;
    }
  }

  Command.Builder compose() {
    if (command == null) {
      command = Command.newBuilder();
    }
    return command;
  }

  /** Takes an action that the view says is legal. It is sent with the next request. */
  void act(Action.Builder action, int changes) {
    compose().addActions(action);
    outdated |= changes;
    refused.clear();
  }

  /**
   * Sends an action that looks illegal, since it is the server that knows why it is. Returns null
   * if it was accepted after all.
   */
  Refusal insist(Action.Builder action) {
    ByteString attempt = action.build().toByteString();
    Refusal refusal = refused.get(attempt);
    if (refusal == null) {
      int round = session.round();
      refusal = request(Next.NEXT_OBSERVE, compose().addActions(action).getActionsCount() - 1);
      if (refusal == null) {
        refused.clear();
      } else if (session.round() == round) {
        refused.put(attempt, refusal);
      }
    }
    return refusal;
  }

  Answer ask(Question.Builder question) {
    compose().setQuestion(question);
    refresh();
    return view.answer();
  }

  void end() {
    request(Next.NEXT_END_TURN, -1);
  }

  Error finish(Next next, String error) {
    return session.finish(next, takeCommand(), error);
  }

  private void refresh() {
    request(Next.NEXT_OBSERVE, -1);
  }

  /** Returns the refusal of the action at {@code awaited}, and prints any other. */
  private Refusal request(Next next, int awaited) {
    int round = session.round();
    session.request(next, takeCommand());
    view = new View(session.payload());
    outdated = NOTHING;
    if (session.round() != round) {
      callsLeft = MAX_CALLS;
      loopsLeft = LOOPS_PER_CALL;
      exceptions = 0;
      refused.clear();
    }
    Refusal own = null;
    for (Refusal refusal : view.refusals()) {
      if (refusal.getAction() == awaited) {
        own = refusal;
      } else {
        System.out.println(
            "Refused, because the robot was cut off before it acted: " + refusal.getMessage());
      }
    }
    return own;
  }

  private ByteString takeCommand() {
    if (!sketch.isEmpty()) {
      compose().setIndicators(sketch.take());
    }
    ByteString bytes = command == null ? ByteString.EMPTY : command.build().toByteString();
    command = null;
    return bytes;
  }
}
