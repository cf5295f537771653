// Written by `august-pkg package build` from native/adapter.h.

import HashError from errors

extern C resource Hasher
extern C nativeHash(Bytes data) returns Bytes unless HashError
extern C nativeNew() returns own Hasher unless HashError
extern C nativeNewKeyed(Bytes key) returns own Hasher unless HashError
extern C nativeUpdate(borrow Hasher hasher, Bytes data) returns void unless HashError changes hasher
extern C nativeDigest(Hasher hasher, int length) returns Bytes unless HashError
