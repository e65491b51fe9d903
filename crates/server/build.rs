//! Rebuilds the server when a file is added to a folder that a macro reads, which Cargo cannot see.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    // Only a release build holds the site.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=../../dist/site");
    }
}
