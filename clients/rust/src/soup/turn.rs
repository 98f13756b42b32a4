//! Keeping a robot's observation fresh, and its command until it has to be sent.

use std::mem;
use std::time::Instant;

use prost::Message;

use crate::proto::agent::Next;
use crate::proto::soup::{Answer, Command, Observation, Question, Refusal, question};
use crate::session::Session;

/// A bot that asks more than this is taken to be in a loop that waits for the next round.
const MAX_CALLS_PER_TURN: u32 = 200_000;

/// What a question depends on, and what an action can change.
pub type Parts = u8;
pub const NOTHING: Parts = 0;
pub const BOARD: Parts = 1;
pub const POOL: Parts = 2;

pub struct Turn {
    pub session: Session,
    pub observation: Observation,
    pub command: Command,
    pub outdated: Parts,
    calls_left: u32,
}

impl Turn {
    pub fn new(session: Session) -> Self {
        Self {
            observation: observation_in(&session),
            session,
            command: Command::default(),
            outdated: NOTHING,
            calls_left: MAX_CALLS_PER_TURN,
        }
    }

    pub fn round(&self) -> i32 {
        self.session.response.round
    }

    /// Makes the observation fresh, if what a question depends on may have changed.
    pub fn look(&mut self, at: Parts) {
        self.calls_left -= 1;
        if self.calls_left == 0 {
            self.end();
        } else if self.outdated & at != 0 || self.may_have_been_cut_off() {
            self.refresh();
        }
    }

    pub fn end(&mut self) {
        self.request(Next::EndTurn);
        self.report_refusals();
    }

    pub fn ask(&mut self, question: question::Question) -> Answer {
        self.command.question = Some(Question { question: Some(question) });
        self.refresh();
        self.observation.answer.take().unwrap_or_default()
    }

    /// Sends an action that looks illegal, since it is the server that knows why it is.
    pub fn insist(&mut self) -> Option<Refusal> {
        let last = self.command.actions.len() as i32 - 1;
        self.request(Next::Observe);
        let own = self.observation.refusals.pop_if(|refusal| refusal.action == last);
        self.report_refusals();
        own
    }

    pub fn finish(&mut self, next: Next, error: String) -> ! {
        self.session.finish(next, self.command.encode_to_vec(), error)
    }

    fn may_have_been_cut_off(&self) -> bool {
        self.session.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn refresh(&mut self) {
        self.request(Next::Observe);
        self.report_refusals();
    }

    fn request(&mut self, next: Next) {
        let round = self.round();
        self.session.request(next, mem::take(&mut self.command).encode_to_vec());
        self.observation = observation_in(&self.session);
        self.outdated = NOTHING;
        if self.round() != round {
            self.calls_left = MAX_CALLS_PER_TURN;
        }
    }

    fn report_refusals(&self) {
        for refusal in &self.observation.refusals {
            println!("Refused, because the robot was cut off before it acted: {}", refusal.message);
        }
    }
}

fn observation_in(session: &Session) -> Observation {
    Observation::decode(&*session.response.payload).expect("the server sends an Observation")
}
