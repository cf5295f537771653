//! Does what the August program of the same name does, through `library.rs`.

#![allow(improper_ctypes)]

use std::ffi::c_void;

#[link(name = "peer")]
extern "C" {
    fn compile(pattern: &str) -> *const c_void;
    fn group_count(regex: *const c_void) -> usize;
    fn is_match(regex: *const c_void, text: &str) -> bool;
    fn hash(data: &[u8], digest: &mut [u8; 32]);
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let rounds = 0..arguments[2].parse::<usize>().unwrap();
    let text = "lorem ipsum dolo".repeat(63) + " ada@example.org";

    let total: usize = unsafe {
        let regex = compile("([a-z]+)@([a-z]+)");
        let mut digest = [0; 32];
        let mut digest_byte = |round: usize| {
            hash(text.as_bytes(), &mut digest);
            digest[round % 32] as usize
        };
        match arguments[1].as_str() {
            "method" => rounds.map(|_| group_count(regex)).sum(),
            "match" => rounds.filter(|_| is_match(regex, &text)).count(),
            _ => rounds.map(&mut digest_byte).sum(),
        }
    };
    println!("{total}");
}
