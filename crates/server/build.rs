//! Rebuilds the server when a migration is added, which `sqlx::migrate!` cannot detect by itself.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
