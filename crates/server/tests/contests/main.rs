//! The server as its users meet it: the real program, over HTTP and WebSockets, on each database.

mod attempts;
mod both_databases;
mod limits;
mod organiser;
mod pages;
mod player;
mod races;
// These tests send Unix signals.
#[cfg(unix)]
mod running;
mod signed;
mod sockets;
#[cfg(unix)]
mod strain;
mod support;
mod table;
mod upgrade;
