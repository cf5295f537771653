//! The functions of `adapter.h`. No panic may leave them, so any body that can panic goes through `aug::guard`.

use std::ffi::c_void;

#[allow(dead_code)]
mod aug {
    include!(concat!(env!("AUG_NATIVE_INCLUDE"), "/aug_native.rs"));
}

const EMPTY_WORD: i32 = 1;

#[derive(Default)]
pub struct Tally {
    count: i64,
    longest: String,
}

#[no_mangle]
pub extern "C" fn starter_new_v1(result: &mut *mut Tally, error: &mut aug::ErrorRecord) -> i32 {
    aug::guard(error, || {
        aug::return_resource(Tally::default(), result);
        Ok(())
    })
}

#[no_mangle]
pub unsafe extern "C" fn starter_add_v1(
    tally: &mut Tally,
    word: *const u8,
    word_length: u64,
    error: &mut aug::ErrorRecord,
) -> i32 {
    aug::guard(error, || {
        let word = aug::text(word, word_length)?;
        if word.is_empty() {
            return Err(aug::Error::new(EMPTY_WORD, "a word cannot be empty"));
        }
        if word.len() > tally.longest.len() {
            tally.longest = word.to_owned();
        }
        tally.count += 1;
        Ok(())
    })
}

#[no_mangle]
pub extern "C" fn starter_count_v1(tally: &Tally) -> i64 {
    tally.count
}

#[no_mangle]
pub extern "C" fn starter_longest_v1(
    tally: &Tally,
    result: &mut *mut c_void,
    result_length: &mut u64,
    error: &mut aug::ErrorRecord,
) -> i32 {
    aug::guard(error, || {
        aug::return_bytes(tally.longest.as_str(), result, result_length);
        Ok(())
    })
}

#[no_mangle]
pub unsafe extern "C" fn starter_release_v1(tally: *mut Tally) {
    aug::release_resource(tally);
}

#[no_mangle]
pub unsafe extern "C" fn starter_free_v1(buffer: *mut c_void, length: u64) {
    aug::release_bytes(buffer, length);
}
