//! The robot that a bot controls.

use std::cell::RefCell;
use std::fmt;
use std::time::{Duration, Instant};

use super::turn::{BOARD, NOTHING, POOL, Parts, Turn};
use super::{Direction, Error, ErrorKind, Message, Result, RobotInfo, RobotType, Team};
use crate::proto::agent::Next;
use crate::proto::soup::question::Question;
use crate::proto::soup::{Action, ActionKind, Answer, Blocks, Legal, RobotKind, Sleep};
use crate::session::Session;

/// What [`play`](super::play) gives a bot.
///
/// An action fails, saying why, unless its `can_` question says yes. Every method takes `&self`,
/// so that calls can nest.
pub struct Robot {
    pub(super) turn: RefCell<Turn>,
    pub(super) old_blocks: RefCell<Blocks>,
    pub(super) at_birth: RobotInfo,
    pub(super) map_size: (i32, i32),
}

/// A reason to stop [sleeping](Robot::sleep).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// The robot can act.
    Ready,
    /// This round, or a later one, has come.
    Round(i32),
    /// The robot senses another of this team and type.
    Sensed(Team, RobotType),
}

/// # Turns
impl Robot {
    pub(super) fn new(session: Session) -> Self {
        let turn = Turn::new(session);
        Self {
            at_birth: turn.observation.me(),
            map_size: (turn.observation.map_width, turn.observation.map_height),
            old_blocks: RefCell::default(),
            turn: RefCell::new(turn),
        }
    }

    /// Returns at the start of the robot's next turn.
    pub fn end_turn(&self) {
        self.turn.borrow_mut().end();
    }

    /// Ends the turn, and returns at the start of the first on which one of `until` holds.
    ///
    /// The game is the same as with a loop around [`end_turn`](Self::end_turn), and is played much
    /// faster. With no condition, this never returns.
    pub fn sleep(&self, until: &[Wake]) {
        let mut sleep = Sleep::default();
        let mut rounds = Vec::new();
        for &wake in until {
            match wake {
                Wake::Ready => sleep.until_ready = true,
                Wake::Round(round) => rounds.push(round.max(1)),
                Wake::Sensed(team, kind) => {
                    sleep.until_sensed.push(RobotKind { team: team.into(), r#type: kind.into() });
                }
            }
        }
        sleep.until_round = rounds.into_iter().min().unwrap_or(0);
        self.turn.borrow_mut().command.sleep = Some(sleep);
        self.end_turn();
    }

    /// At least this much is in the robot's bank; `Duration::MAX` if there are no limits.
    ///
    /// It depends on the clock, so a bot that acts on it may not play the same game twice.
    pub fn cpu_left(&self) -> Duration {
        self.look(NOTHING);
        let deadline = self.turn.borrow().session.deadline;
        deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }

    /// What the bank gains each round; `Duration::MAX` if there are no limits.
    pub fn cpu_income(&self) -> Duration {
        match self.turn.borrow().session.welcome.cpu_income_us {
            0 => Duration::MAX,
            income => Duration::from_micros(income.unsigned_abs()),
        }
    }
}

/// # Actions
impl Robot {
    /// True of a step into water too, which only a drone survives.
    pub fn can_move(&self, direction: Direction) -> bool {
        self.allows(BOARD, |legal| has(legal.r#move, direction))
    }

    /// Steps to the next tile.
    #[track_caller]
    pub fn move_in(&self, direction: Direction) -> Result {
        self.act(self.can_move(direction), BOARD, towards(ActionKind::Move, direction))
    }

    /// Whether [`build`](Self::build) would succeed.
    pub fn can_build(&self, kind: RobotType, direction: Direction) -> bool {
        self.allows(BOARD | POOL, |legal| {
            legal.build.get(kind as usize).is_some_and(|&mask| has(mask, direction))
        })
    }

    /// Builds a robot on the next tile, with the team's soup.
    #[track_caller]
    pub fn build(&self, kind: RobotType, direction: Direction) -> Result {
        let action = Action { r#type: kind.into(), ..towards(ActionKind::Build, direction) };
        self.act(self.can_build(kind, direction), BOARD | POOL, action)
    }

    /// Whether [`mine`](Self::mine) would succeed.
    pub fn can_mine(&self, direction: Direction) -> bool {
        self.allows(BOARD, |legal| has(legal.mine, direction))
    }

    /// A miner takes soup from a tile.
    #[track_caller]
    pub fn mine(&self, direction: Direction) -> Result {
        self.act(self.can_mine(direction), BOARD, towards(ActionKind::Mine, direction))
    }

    /// Whether [`deposit_soup`](Self::deposit_soup) would succeed.
    pub fn can_deposit_soup(&self, direction: Direction) -> bool {
        self.allows(BOARD, |legal| has(legal.deposit_soup, direction))
    }

    /// A miner gives up to `amount` of its soup to an HQ or a refinery.
    #[track_caller]
    pub fn deposit_soup(&self, direction: Direction, amount: i32) -> Result {
        let action = Action { amount, ..towards(ActionKind::DepositSoup, direction) };
        self.act(self.can_deposit_soup(direction) && amount >= 0, BOARD, action)
    }

    /// Whether [`dig`](Self::dig) would succeed.
    pub fn can_dig(&self, direction: Direction) -> bool {
        self.allows(BOARD, |legal| has(legal.dig, direction))
    }

    /// A landscaper takes dirt from a tile, or off a building.
    #[track_caller]
    pub fn dig(&self, direction: Direction) -> Result {
        self.act(self.can_dig(direction), BOARD, towards(ActionKind::Dig, direction))
    }

    /// Whether [`deposit_dirt`](Self::deposit_dirt) would succeed.
    pub fn can_deposit_dirt(&self, direction: Direction) -> bool {
        self.allows(BOARD, |legal| has(legal.deposit_dirt, direction))
    }

    /// A landscaper puts dirt on a tile, or on a building.
    #[track_caller]
    pub fn deposit_dirt(&self, direction: Direction) -> Result {
        let action = towards(ActionKind::DepositDirt, direction);
        self.act(self.can_deposit_dirt(direction), BOARD, action)
    }

    /// Whether [`pick_up`](Self::pick_up) would succeed.
    pub fn can_pick_up(&self, id: i32) -> bool {
        self.allows(BOARD, |legal| legal.pick_up.contains(&id)) || self.ask_about(id).can_pick_up
    }

    /// A drone lifts a unit.
    #[track_caller]
    pub fn pick_up(&self, id: i32) -> Result {
        self.act(self.can_pick_up(id), BOARD, Action { target: id, ..plain(ActionKind::PickUp) })
    }

    /// Whether [`drop_unit`](Self::drop_unit) would succeed.
    pub fn can_drop_unit(&self, direction: Direction) -> bool {
        self.allows(BOARD, |legal| has(legal.drop, direction))
    }

    /// A drone lets its passenger go. It drowns if the tile is flooded.
    #[track_caller]
    pub fn drop_unit(&self, direction: Direction) -> Result {
        self.act(self.can_drop_unit(direction), BOARD, towards(ActionKind::Drop, direction))
    }

    /// Whether [`shoot`](Self::shoot) would succeed.
    pub fn can_shoot(&self, id: i32) -> bool {
        self.allows(BOARD, |legal| legal.shoot.contains(&id)) || self.ask_about(id).can_shoot
    }

    /// An HQ or a net gun destroys a drone.
    #[track_caller]
    pub fn shoot(&self, id: i32) -> Result {
        self.act(self.can_shoot(id), BOARD, Action { target: id, ..plain(ActionKind::Shoot) })
    }

    /// Whether [`transact`](Self::transact) would succeed. The robot need not be ready.
    pub fn can_transact(&self, fee: i32) -> bool {
        (1..=self.team_soup()).contains(&fee)
    }

    /// Submits a message to the blockchain. Higher fees are minted first.
    #[track_caller]
    pub fn transact(&self, message: Message, fee: i32) -> Result {
        let action = Action { message: message.into(), amount: fee, ..plain(ActionKind::Transact) };
        self.act(self.can_transact(fee), POOL, action)
    }

    /// Destroys the robot. Unlike returning, this is not reported as a fault.
    pub fn disintegrate(&self) -> ! {
        self.leave(ActionKind::Disintegrate)
    }

    /// Destroys the whole team.
    pub fn resign(&self) -> ! {
        self.leave(ActionKind::Resign)
    }

    pub(super) fn allows(&self, depends_on: Parts, test: impl FnOnce(&Legal) -> bool) -> bool {
        self.look(depends_on).legal.as_ref().is_some_and(test)
    }

    /// The observation has all the targets in sight. Only the server knows of any other.
    fn ask_about(&self, id: i32) -> Answer {
        if !self.is_ready() || self.sense_robot(id).is_some() {
            return Answer::default();
        }
        self.turn.borrow_mut().ask(Question::Target(id))
    }

    #[track_caller]
    fn act(&self, legal: bool, changes: Parts, action: Action) -> Result {
        let mut turn = self.turn.borrow_mut();
        turn.command.actions.push(action);
        if legal {
            turn.outdated |= changes;
        } else if let Some(refusal) = turn.insist() {
            return Err(Error::new(ErrorKind::IllegalAction(refusal.reason()), refusal.message));
        }
        Ok(())
    }

    fn leave(&self, kind: ActionKind) -> ! {
        let mut turn = self.turn.borrow_mut();
        turn.command.actions.push(plain(kind));
        turn.finish(Next::EndTurn, String::new())
    }
}

impl fmt::Debug for Robot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} #{}", self.kind(), self.id())
    }
}

fn has(mask: i32, direction: Direction) -> bool {
    (mask >> direction as i32) & 1 == 1
}

fn plain(kind: ActionKind) -> Action {
    Action { kind: kind.into(), ..Default::default() }
}

fn towards(kind: ActionKind, direction: Direction) -> Action {
    Action { direction: direction.into(), ..plain(kind) }
}
