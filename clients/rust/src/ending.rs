//! Running a bot's code, and finding the words for how it ended.

use std::cell::Cell;
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use crate::proto::agent::Next;

const MAX_CAUSE_CHARACTERS: usize = 4000;

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Returns what the last request should say: its `next` and its `error`.
pub fn run_to_end<E: Display>(bot: impl FnOnce() -> Result<(), E>) -> (Next, String) {
    // Only a hook is told where a panic began.
    panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        LAST_PANIC.set(panic.to_string());
    }));
    let cause = match panic::catch_unwind(AssertUnwindSafe(bot)) {
        Ok(Ok(())) => return (Next::Exit, String::new()),
        Ok(Err(error)) => {
            eprintln!("{error:#}");
            format!("{error:#}")
        }
        Err(_) => LAST_PANIC.take(),
    };
    (Next::Crash, cause.chars().take(MAX_CAUSE_CHARACTERS).collect())
}
