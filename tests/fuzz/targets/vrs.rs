#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| game_2048::fuzzing::replay(input));
