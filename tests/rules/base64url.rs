use game_2048::game::base64url::{DecodeError, decode, encode};

#[test]
fn the_alphabet_is_url_safe_and_there_is_no_padding() {
    for (bytes, text) in [(&b""[..], ""), (b"f", "Zg"), (b"foo", "Zm9v"), (b"\xfb\xff", "-_8")] {
        assert_eq!(encode(bytes), text);
        assert_eq!(decode(text.chars()).as_deref(), Ok(bytes));
    }
}

#[test]
fn a_foreign_character_is_reported_before_a_bad_length() {
    for (text, error) in [
        ("Zg==", DecodeError::Character('=')),
        ("Zé+", DecodeError::Character('é')),
        ("Zm9vA", DecodeError::LooseEnd),
        ("Zh", DecodeError::LooseEnd),
    ] {
        assert_eq!(decode(text.chars()), Err(error), "{text}");
    }
}
