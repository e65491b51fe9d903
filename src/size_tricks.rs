//! Plain stand-ins for parts of the standard library that would add kilobytes to the download:
//! `str`'s pattern searches, the panic message of its slicing, `join` and `sort`.

pub(crate) fn find(text: &str, separator: u8) -> Option<usize> {
    text.bytes().position(|byte| byte == separator)
}

pub(crate) fn has(text: &str, byte: u8) -> bool {
    find(text, byte).is_some()
}

pub(crate) fn contains(text: &str, part: &str) -> bool {
    text.as_bytes().windows(part.len()).any(|window| window == part.as_bytes())
}

pub(crate) fn split(mut text: &str, separator: u8) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(end) = find(text, separator) {
        parts.extend(text.get(..end));
        text = text.get(end + 1..).unwrap_or_default();
    }
    parts.push(text);
    parts
}

/// `join` brings a copy of its loop for each length of separator.
#[cfg(feature = "page")]
pub(crate) fn joined(parts: &[impl AsRef<str>], separator: &str) -> String {
    let mut text = String::new();
    for (index, part) in parts.iter().enumerate() {
        text += if index > 0 { separator } else { "" };
        text += part.as_ref();
    }
    text
}

/// A number's digits. `to_string` would add a second copy of the routine that `format!` uses.
pub(crate) fn decimal(number: u64) -> String {
    format!("{number}")
}

/// A stable sort, which is quick for items that are nearly in order already.
#[cfg(feature = "page")]
pub(crate) fn sorted_by_key<T>(items: Vec<T>, key: fn(&T) -> u64) -> Vec<T> {
    let mut sorted: Vec<T> = Vec::new();
    for item in items {
        let index = sorted.partition_point(|other| key(other) <= key(&item));
        sorted.insert(index, item);
    }
    sorted
}

/// A third of the size of the default allocator.
#[cfg(all(feature = "page", target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
