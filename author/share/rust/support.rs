//! What the functions in `adapter.rs` are made of. It needs Rust 1.63 or later.
//!
//! August lends each input until the call returns. The functions that make references from its pointers take the
//! pointer by reference, so the result cannot outlive that parameter, and rustc refuses a function that would keep it.

#![allow(dead_code, clashing_extern_declarations)]
#![cfg_attr(rustfmt, rustfmt_skip)]

use std::any::Any;
use std::fmt::Display;
use std::mem::{size_of, size_of_val};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::ptr::slice_from_raw_parts_mut;

#[cfg(panic = "abort")]
compile_error!("a panic must unwind to become the checked error: remove `panic = \"abort\"`");

/// The code of a panic, and of a value that does not fit its type.
const UNEXPECTED: i32 = -1;

/// A failure with a code of your choice. Any other error has the code 1, and `?` converts it.
#[derive(Debug)]
pub struct Error {
    code: i32,
    message: String,
}

impl Error {
    pub fn new(code: i32, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }
}

impl<E: Display> From<E> for Error {
    fn from(error: E) -> Self {
        Self::new(1, error)
    }
}

#[cold]
pub fn misfit(label: &str, problem: impl Display) -> Error {
    Error::new(UNEXPECTED, format_args!("`{label}` {problem}"))
}

/// `aug_native_error_v1`.
#[repr(C)]
pub struct Record {
    code: i32,
    length: u32,
    message: [u8; 512],
}

/// Runs the body and returns the call's status.
#[inline(always)]
pub unsafe fn guard(record: *mut Record, body: impl FnOnce() -> Result<(), Error>) -> i32 {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => 0,
        Ok(Err(error)) => fail(record, error),
        Err(payload) => fail(record, describe_panic(payload)),
    }
}

#[cold]
fn describe_panic(payload: Box<dyn Any + Send>) -> Error {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    Error::new(UNEXPECTED, text.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("a panic"))
}

#[cold]
unsafe fn fail(record: *mut Record, error: Error) -> i32 {
    // A long message is cut between characters.
    let mut message = [0; 512];
    let mut length = error.message.len().min(message.len());
    while !error.message.is_char_boundary(length) {
        length -= 1;
    }
    message[..length].copy_from_slice(&error.message.as_bytes()[..length]);

    record.write(Record { code: error.code, length: length as u32, message });
    1
}

// Inputs.

#[inline]
pub fn integer<From: Copy + Display, To: TryFrom<From>>(value: From, label: &str) -> Result<To, Error> {
    To::try_from(value).map_err(|_| out_of_range(value, label))
}

#[cold]
#[inline(never)]
fn out_of_range(value: impl Display, label: &str) -> Error {
    misfit(label, format_args!("is {value}, which is out of range"))
}

#[inline]
pub unsafe fn items<T>(data: &*const T, count: u64) -> &[T] {
    if count == 0 {
        return &[];
    }
    std::slice::from_raw_parts(*data, count as usize)
}

#[inline]
pub unsafe fn items_to_change<T>(data: &mut *mut T, count: u64) -> &mut [T] {
    if count == 0 {
        return &mut [];
    }
    std::slice::from_raw_parts_mut(*data, count as usize)
}

#[inline]
pub fn array<T, const COUNT: usize>(items: Vec<T>, label: &str) -> Result<[T; COUNT], Error> {
    let count = items.len();
    items.try_into().map_err(|_| misfit(label, format_args!("must have {COUNT} items, not {count}")))
}

#[inline]
pub unsafe fn text<'call>(data: &'call *const u8, length: u64, label: &str) -> Result<&'call str, Error> {
    std::str::from_utf8(items(data, length)).map_err(|_| misfit(label, "is not UTF-8"))
}

pub unsafe fn texts<'call>(
    data: &'call *const *const u8,
    lengths: *const u64,
    count: u64,
    label: &str,
) -> Result<Vec<&'call str>, Error> {
    let pairs = items(data, count).iter().zip(items(&lengths, count));
    pairs.map(|(start, length)| text(start, *length, label)).collect()
}

/// Two inputs may be one August object. Rust allows that only if neither is changed.
#[inline]
pub fn require_apart<T>(first: *const T, second: *const T, is_empty: bool, label: &str) -> Result<(), Error> {
    if first == second && !is_empty && !first.is_null() {
        return Err(misfit(label, "is changed, so it cannot be another input too"));
    }
    Ok(())
}

#[inline]
pub unsafe fn handle<T>(pointer: &*const T) -> &T {
    &**pointer
}

#[inline]
pub unsafe fn handle_to_change<T>(pointer: &mut *mut T) -> &mut T {
    &mut **pointer
}

// Results. August has zeroed the outputs, and releases those that are set even if the call then fails.

#[inline]
pub unsafe fn give_items<T>(items: Vec<T>, data: *mut *mut T, count: *mut u64) {
    if !items.is_empty() {
        *count = items.len() as u64;
        *data = Box::into_raw(items.into_boxed_slice()).cast();
    }
}

#[inline]
pub unsafe fn free_items<T>(data: *mut T, count: u64) {
    drop(Box::from_raw(slice_from_raw_parts_mut(data, count as usize)));
}

/// The texts go into one block of words: their addresses, their lengths, the block's size, and then their bytes.
pub unsafe fn give_texts(texts: &[impl AsRef<str>], data: *mut *mut *mut u8, lengths: *mut *mut u64, count: *mut u64) {
    let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
    if texts.is_empty() {
        return;
    }
    let table = 2 * texts.len() + 1;
    let size = table + texts.iter().map(|text| size_of_val(*text)).sum::<usize>() / size_of::<u64>() + 1;
    let block: *mut u64 = Box::into_raw(vec![0u64; size].into_boxed_slice()).cast();
    (*data, *lengths, *count) = (block.cast(), block.add(texts.len()), texts.len() as u64);
    *block.add(table - 1) = size as u64;

    let mut next: *mut u8 = block.add(table).cast();
    for (index, text) in texts.iter().enumerate() {
        *(*data).add(index) = next;
        *(*lengths).add(index) = text.len() as u64;
        next.copy_from_nonoverlapping(text.as_ptr(), text.len());
        next = next.add(text.len());
    }
}

pub unsafe fn free_texts(data: *mut *mut u8, count: u64) {
    let block: *mut u64 = data.cast();
    free_items(block, *block.add(2 * count as usize));
}

/// An object has an address of its own even if its type has no size.
#[repr(C)]
struct Boxed<T>(T, u8);

/// It must own all that it refers to, since August may keep it for any time.
#[inline]
pub fn give_handle<T: 'static>(value: T) -> *mut T {
    Box::into_raw(Box::new(Boxed(value, 0))).cast()
}

#[inline]
pub unsafe fn take_handle<T>(pointer: *mut T) -> T {
    Box::from_raw(pointer.cast::<Boxed<T>>()).0
}

/// A release cannot fail, so a panic in `Drop` goes no further than its message on stderr.
pub unsafe fn drop_handle<T>(pointer: *mut T) {
    let _ = catch_unwind(AssertUnwindSafe(|| drop(Box::from_raw(pointer.cast::<Boxed<T>>()))));
}

/// The path of one of the files that the recipe lists as `data`, or with "" of their folder.
pub fn data_path(name: &str) -> std::io::Result<std::path::PathBuf> {
    use std::ffi::{CStr, OsStr};
    use std::os::raw::c_char;
    use std::os::unix::ffi::OsStrExt;

    extern "C" {
        /// The place's first word is the name of the file that holds the address.
        fn dladdr(address: *const u8, place: *mut [*const c_char; 4]) -> i32;
    }
    let mut place = [std::ptr::null(); 4];
    if unsafe { dladdr(data_path as *const u8, &mut place) } == 0 {
        return Err(std::io::ErrorKind::NotFound.into());
    }

    // From `lib/libNAME.so.1` to `share/august-data/NAME`.
    let library = std::path::Path::new(OsStr::from_bytes(unsafe { CStr::from_ptr(place[0]) }.to_bytes()));
    let file = library.file_name().unwrap_or_default().to_string_lossy();
    let own = file.get("lib".len()..file.find('.').unwrap_or(file.len())).unwrap_or_default();
    Ok(library.with_file_name("../share/august-data").join(own).join(name))
}

/// Compiles only for a type that may be used from a worker.
pub fn require_thread_safe<T: Send + Sync>() {}
