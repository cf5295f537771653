// Helpers for an adapter written in Rust 1.63 or later. `august-pkg package build` says where this file lies:
//
//     #[allow(dead_code)]
//     mod aug {
//         include!(concat!(env!("AUG_NATIVE_INCLUDE"), "/aug_native.rs"));
//     }
//
// No panic may leave an `extern "C"` function, so the body of each status call goes through `guard`.

use std::ffi::c_void;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// The code that August sees for a panic.
pub const UNEXPECTED: i32 = -1;

// Using a deprecated name is the only way to make rustc warn.
#[cfg(panic = "abort")]
const _: () = {
    #[deprecated(note = "under `panic=abort`, a panic ends the program instead of becoming the checked error")]
    const PANICS_ABORT: () = ();
    PANICS_ABORT
};

/// `aug_native_error_v1`.
#[repr(C)]
pub struct ErrorRecord {
    code: i32,
    message_length: u32,
    message: [u8; 512],
}

/// A failure that August sees as the call's checked error.
pub struct Error {
    code: i32,
    message: String,
}

impl Error {
    pub fn new(code: i32, message: impl ToString) -> Self {
        Self { code, message: message.to_string() }
    }

    fn from_panic(payload: &(dyn std::any::Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        Self::new(UNEXPECTED, text.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("a panic"))
    }

    /// A long message is cut between characters, since August discards one that is not UTF-8.
    fn write_to(&self, record: &mut ErrorRecord) {
        let mut length = self.message.len().min(record.message.len());
        while !self.message.is_char_boundary(length) {
            length -= 1;
        }
        record.message[..length].copy_from_slice(&self.message.as_bytes()[..length]);
        record.message_length = length as u32;
        record.code = self.code;
    }
}

/// Runs the body and returns the call's status. An `Err` or a panic becomes the checked error.
pub fn guard(record: &mut ErrorRecord, body: impl FnOnce() -> Result<(), Error>) -> i32 {
    let error = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return 0,
        Ok(Err(error)) => error,
        Err(payload) => Error::from_panic(payload.as_ref()),
    };
    error.write_to(record);
    if error.code == 0 {
        1
    } else {
        error.code
    }
}

/// A bytes or list input.
///
/// # Safety
/// The pointer and the count must be those that August passed, and the slice must not outlive the call.
pub unsafe fn slice<'call, T>(data: *const T, count: u64) -> &'call [T] {
    if count == 0 {
        &[]
    } else {
        std::slice::from_raw_parts(data, count as usize)
    }
}

/// A text input. August does not validate what it lends.
///
/// # Safety
/// As for `slice`.
pub unsafe fn text<'call>(data: *const u8, length: u64) -> Result<&'call str, Error> {
    std::str::from_utf8(slice(data, length)).map_err(|problem| Error::new(UNEXPECTED, problem))
}

/// Returns text or bytes as the result of a call. The release function takes the length, and calls `release_bytes`.
pub fn return_bytes(bytes: impl Into<Vec<u8>>, result: &mut *mut c_void, length: &mut u64) {
    let bytes = bytes.into().into_boxed_slice();
    if !bytes.is_empty() {
        *length = bytes.len() as u64;
        *result = Box::into_raw(bytes).cast();
    }
}

/// # Safety
/// The pointer and the length must come from `return_bytes`.
pub unsafe fn release_bytes(data: *mut c_void, length: u64) {
    drop(Box::from_raw(std::ptr::slice_from_raw_parts_mut(data.cast::<u8>(), length as usize)));
}

/// Returns a new resource as the result of a call. Its release function calls `release_resource`.
pub fn return_resource<T>(value: T, result: &mut *mut T) {
    *result = Box::into_raw(Box::new(value));
}

/// A release has no way to report a panic, so one in `Drop` goes no further than the message on stderr.
///
/// # Safety
/// The pointer must come from `return_resource`.
pub unsafe fn release_resource<T>(resource: *mut T) {
    let _ = catch_unwind(AssertUnwindSafe(|| drop(Box::from_raw(resource))));
}
