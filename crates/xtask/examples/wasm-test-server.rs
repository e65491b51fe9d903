//! wasm-bindgen's test runner, built here so that its version follows `Cargo.lock`.
//!
//! It is an example and not a binary so that only `cargo test` compiles it and its dependencies.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
