//! libexec/august/read-rust: lists what one Rust file declares. It decides nothing about the binding.
//!
//! `support/helper.h` says how it is called. The payload is the file. The answer is `{"items": [...]}`, as
//! `author/generate/rust/crate.h` describes them, or `{"line": N, "problem": TEXT}` if the file is not Rust.

mod items;
mod json;

use std::io::Read;

use json::Json;

fn main() -> std::io::Result<()> {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input)?;
    let source = input.split_once('\n').map_or("", |(_request, payload)| payload);

    let answer = match items::Reader::new(source).read_file() {
        Ok(items) => Json::object([("items", items)]),
        Err(problem) => {
            Json::object([("line", Json::Number(problem.span().start().line)), ("problem", Json::text(problem))])
        }
    };
    println!("{}", Json::object([("answer", answer)]));
    Ok(())
}
