package floodline.runtime;

import com.google.protobuf.ByteString;
import floodline.link.Link;
import floodline.v1.Next;
import floodline.v1.PlayRequest;
import floodline.v1.PlayResponse;
import floodline.v1.Welcome;
import java.io.IOException;

/** One robot's side of the stream, and what it knows of its bank of CPU time. */
public final class Session {
  /** A turn may spend this fraction of the bank's savings, over its reserve. */
  private static final int SAVINGS_DIVISOR = 8;

  private final Link link;
  private final Printout printout;
  private final boolean hosted;
  private final Welcome welcome;
  private PlayResponse response = PlayResponse.getDefaultInstance();
  private boolean limited;
  private boolean ended;
  private long deadline;
  private long cpuAtResponse;
  private long cpuAtTurn;
  private long turnBudget;

  /**
   * Waits for the first turn. A hosted robot shares its process, so it reports what the server
   * would otherwise see for itself: its CPU time and its output.
   */
  Session(Link link, String token, Printout printout, boolean hosted) {
    this.link = link;
    this.printout = printout;
    this.hosted = hosted;
    exchange(PlayRequest.newBuilder().setToken(token));
    welcome = response.getWelcome();
    startMeter(true);
  }

  public int round() {
    return response.getRound();
  }

  /** The game's part of the last response. */
  public ByteString payload() {
    return response.getPayload();
  }

  public boolean isLimited() {
    return limited;
  }

  /** Whether the robot has been busy for so long that it may have been cut off. */
  public boolean isOverdue() {
    return ended || limited && System.nanoTime() - deadline > 0;
  }

  /** How much of this turn's budget is spent, from 0 to 1. Always 0 without limits. */
  public double budgetSpent() {
    return limited ? Math.min(1, (CpuClock.nanos() - cpuAtTurn) / (double) turnBudget) : 0;
  }

  /** Waits for the response. If there is to be none, this unwinds the robot. */
  public void request(Next next, ByteString payload) {
    int round = round();
    exchange(answer(next, payload));
    startMeter(round() != round);
  }

  /** Sends a last request, and waits for the server to hang up. Throw what it returns. */
  public Error finish(Next next, ByteString payload, String error) {
    exchange(answer(next, payload).setError(error));
    ended = true;
    return new RobotDeath();
  }

  private PlayRequest.Builder answer(Next next, ByteString payload) {
    PlayRequest.Builder request =
        PlayRequest.newBuilder().setRound(round()).setNext(next).setPayload(payload);
    if (hosted) {
      request.setCpuUsedUs((CpuClock.nanos() - cpuAtResponse) / 1000).setOutput(printout.take());
    } else {
      printout.release();
    }
    return request;
  }

  private void exchange(PlayRequest.Builder request) {
    try {
      if (!ended) {
        response = link.exchange(request.build());
        return;
      }
    } catch (IOException hungUp) {
      ended = true;
    }
    throw new RobotDeath();
  }

  private void startMeter(boolean newTurn) {
    limited = response.hasCpuLeftUs();
    if (!limited && !hosted) {
      return;
    }
    cpuAtResponse = CpuClock.nanos();
    long bank = response.getCpuLeftUs();
    deadline = System.nanoTime() + bank * 1000;
    if (newTurn) {
      // A bot that uses all that it is offered settles at a half-full bank. The reserve then pays
      // for the JVM's pauses, while the savings of a new robot cover its warming up.
      long savings = Math.max(0, bank - welcome.getCpuCapacityUs() / 2);
      long budget = Math.min(bank, welcome.getCpuIncomeUs() + savings / SAVINGS_DIVISOR);
      turnBudget = Math.max(1, budget) * 1000;
      cpuAtTurn = cpuAtResponse;
    }
  }
}
