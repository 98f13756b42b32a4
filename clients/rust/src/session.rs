//! One agent's side of the stream, whatever the game.

use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{env, process};

use crate::link::{self, Failure, Link};
use crate::proto::agent::{Next, PlayRequest, PlayResponse, Welcome};

pub struct Session {
    link: Box<dyn Link>,
    pub welcome: Welcome,
    pub response: PlayResponse,
    /// After it the agent may have been cut off, and its news be old. `None` without limits.
    pub deadline: Option<Instant>,
}

impl Session {
    /// Waits for the agent's first turn. Ends the process, saying why, if there can be none.
    pub fn join(game: &str) -> Self {
        Self::try_join(game).unwrap_or_else(|failure| {
            eprintln!("cannot join the match: {failure}");
            process::exit(1)
        })
    }

    fn try_join(game: &str) -> Result<Self, Failure> {
        let address = variable("FLOODLINE_ADDRESS")?;
        let hello = PlayRequest { token: variable("FLOODLINE_TOKEN")?, ..Default::default() };
        fastrand::seed(variable("FLOODLINE_SEED")?.parse()?);
        let mut link = link::connect(&address, hello)?;
        let mut response = link.receive().unwrap_or_else(|| process::exit(0));
        let welcome = response.welcome.take().unwrap_or_default();
        if welcome.game != game {
            return Err(format!("this bot plays {game}, but the game is {}", welcome.game).into());
        }
        Ok(Self { link, welcome, deadline: deadline_of(&response), response })
    }

    /// Waits for the response. Ends the process if the agent is out of the game.
    pub fn request(&mut self, next: Next, payload: Vec<u8>) {
        self.exchange(next, payload, String::new());
    }

    /// Sends a last request, and waits for the server to hang up.
    pub fn finish(&mut self, next: Next, payload: Vec<u8>, error: String) -> ! {
        self.exchange(next, payload, error);
        process::exit(0)
    }

    fn exchange(&mut self, next: Next, payload: Vec<u8>, error: String) {
        // Half a line belongs to the turn in which it was printed.
        let _ = io::stdout().flush();
        let (round, next) = (self.response.round, next.into());
        self.link.send(PlayRequest { round, next, payload, error, ..Default::default() });
        self.response = self.link.receive().unwrap_or_else(|| process::exit(0));
        self.deadline = deadline_of(&self.response);
    }
}

fn deadline_of(response: &PlayResponse) -> Option<Instant> {
    let left = response.cpu_left_us?.try_into().unwrap_or(0);
    Some(Instant::now() + Duration::from_micros(left))
}

fn variable(name: &str) -> Result<String, String> {
    env::var(name).map_err(|_| format!("{name} is not set; start a bot with `floodline match`"))
}
