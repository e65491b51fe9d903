#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| game_2048::fuzzing::board(input));
