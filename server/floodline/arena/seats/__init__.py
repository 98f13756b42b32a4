"""The ways of filling a seat: a process for each agent, one for them all, or one attached."""
