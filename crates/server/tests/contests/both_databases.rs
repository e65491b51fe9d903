/// Declares a SQLite test and a PostgreSQL test for each named function, which takes a `Sandbox`.
macro_rules! on_both_databases {
    ($($name:ident),* $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $name() {
                super::$name(&$crate::support::Sandbox::sqlite());
            })*
        }

        mod postgres {
            $(#[test]
            #[ignore = "needs a PostgreSQL in TEST_POSTGRES_URL, which `cargo xtask test` starts"]
            fn $name() {
                super::$name(&$crate::support::Sandbox::postgres());
            })*
        }
    };
}

pub(crate) use on_both_databases;
