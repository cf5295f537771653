//! The crates behind the thinnest shared library that Rust can call: no checks, no guard, nothing copied.

#![allow(improper_ctypes_definitions)]

use regex::Regex;

#[no_mangle]
pub extern "C" fn compile(pattern: &str) -> Box<Regex> {
    Box::new(Regex::new(pattern).unwrap())
}

#[no_mangle]
pub extern "C" fn group_count(regex: &Regex) -> usize {
    regex.captures_len()
}

#[no_mangle]
pub extern "C" fn is_match(regex: &Regex, text: &str) -> bool {
    regex.is_match(text)
}

#[no_mangle]
pub extern "C" fn hash(data: &[u8], digest: &mut [u8; 32]) {
    *digest = blake3::hash(data).into();
}
