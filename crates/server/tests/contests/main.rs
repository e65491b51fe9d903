//! The server as its users meet it: the real program, over HTTP, on each database.

mod attempts;
mod both_databases;
mod limits;
mod organiser;
// These tests send Unix signals.
#[cfg(unix)]
mod running;
mod signed;
#[cfg(unix)]
mod strain;
mod support;
mod table;
mod upgrade;
