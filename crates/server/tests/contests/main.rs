//! The server as its users meet it: the real program, over HTTP, on each database.

mod attempts;
mod limits;
mod organiser;
// It sends signals.
#[cfg(unix)]
mod running;
mod signed;
mod support;
mod table;

/// Makes two tests of each function that takes a [`support::Place`].
#[macro_export]
macro_rules! on_both_databases {
    ($($name:ident),* $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $name() {
                super::$name(&$crate::support::Place::sqlite());
            })*
        }

        mod postgres {
            $(#[test]
            #[ignore = "needs a PostgreSQL in TEST_POSTGRES_URL, which `cargo xtask test` starts"]
            fn $name() {
                super::$name(&$crate::support::Place::postgres());
            })*
        }
    };
}
