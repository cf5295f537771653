//! The functions of `adapter.h`. August passes valid pointers, as that header describes them.

use std::ffi::c_void;

use blake3::Hasher;

#[allow(dead_code)]
mod aug {
    include!(concat!(env!("AUG_NATIVE_INCLUDE"), "/aug_native.rs"));
}

const BAD_KEY: i32 = 1;

#[no_mangle]
pub unsafe extern "C" fn augpkg_blake3_hash_v1(
    data: *const u8,
    data_length: u64,
    digest: &mut *mut c_void,
    digest_length: &mut u64,
    error: &mut aug::ErrorRecord,
) -> i32 {
    aug::guard(error, || {
        aug::return_bytes(*blake3::hash(aug::slice(data, data_length)).as_bytes(), digest, digest_length);
        Ok(())
    })
}

#[no_mangle]
pub extern "C" fn augpkg_blake3_new_v1(result: &mut *mut Hasher, error: &mut aug::ErrorRecord) -> i32 {
    aug::guard(error, || {
        aug::return_resource(Hasher::new(), result);
        Ok(())
    })
}

#[no_mangle]
pub unsafe extern "C" fn augpkg_blake3_new_keyed_v1(
    key: *const u8,
    key_length: u64,
    result: &mut *mut Hasher,
    error: &mut aug::ErrorRecord,
) -> i32 {
    aug::guard(error, || {
        let key = aug::slice(key, key_length)
            .try_into()
            .map_err(|_| aug::Error::new(BAD_KEY, format!("a key has 32 bytes, not {key_length}")))?;
        aug::return_resource(Hasher::new_keyed(key), result);
        Ok(())
    })
}

#[no_mangle]
pub unsafe extern "C" fn augpkg_blake3_update_v1(
    hasher: &mut Hasher,
    data: *const u8,
    data_length: u64,
    error: &mut aug::ErrorRecord,
) -> i32 {
    aug::guard(error, || {
        hasher.update(aug::slice(data, data_length));
        Ok(())
    })
}

#[no_mangle]
pub extern "C" fn augpkg_blake3_digest_v1(
    hasher: &Hasher,
    length: i64,
    digest: &mut *mut c_void,
    digest_length: &mut u64,
    error: &mut aug::ErrorRecord,
) -> i32 {
    aug::guard(error, || {
        let mut bytes = vec![0; length as usize];
        hasher.finalize_xof().fill(&mut bytes);
        aug::return_bytes(bytes, digest, digest_length);
        Ok(())
    })
}

#[no_mangle]
pub unsafe extern "C" fn augpkg_blake3_release_v1(hasher: *mut Hasher) {
    aug::release_resource(hasher);
}

#[no_mangle]
pub unsafe extern "C" fn augpkg_blake3_free_v1(buffer: *mut c_void, length: u64) {
    aug::release_bytes(buffer, length);
}
