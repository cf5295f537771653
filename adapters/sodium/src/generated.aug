// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 13cf48e6a753 132c78b0ea50

/** `struct crypto_aead_aes256gcm_state_ *` */
extern C resource crypto_aead_aes256gcm_state
/** `struct crypto_hash_sha512_state *` */
extern C resource crypto_hash_sha512_state
/** `struct crypto_auth_hmacsha512_state *` */
extern C resource crypto_auth_hmacsha512_state
/** `struct crypto_hash_sha256_state *` */
extern C resource crypto_hash_sha256_state
/** `struct crypto_auth_hmacsha256_state *` */
extern C resource crypto_auth_hmacsha256_state
/** `struct crypto_generichash_blake2b_state *` */
extern C resource crypto_generichash_blake2b_state
/** `struct crypto_onetimeauth_poly1305_state *` */
extern C resource crypto_onetimeauth_poly1305_state
/** `struct crypto_secretstream_xchacha20poly1305_state *` */
extern C resource crypto_secretstream_xchacha20poly1305_state
/** `struct crypto_sign_ed25519ph_state *` */
extern C resource crypto_sign_ed25519ph_state
/** What `crypto_aead_aes256gcm_encrypt_detached` gives. */
record crypto_aead_aes256gcm_encrypt_detached_result(Bytes c, Bytes mac)
/** What `crypto_aead_aes256gcm_encrypt_detached_afternm` gives. */
record crypto_aead_aes256gcm_encrypt_detached_afternm_result(Bytes c, Bytes mac)
/** What `crypto_aead_chacha20poly1305_ietf_encrypt_detached` gives. */
record crypto_aead_chacha20poly1305_ietf_encrypt_detached_result(Bytes c, Bytes mac)
/** What `crypto_aead_chacha20poly1305_encrypt_detached` gives. */
record crypto_aead_chacha20poly1305_encrypt_detached_result(Bytes c, Bytes mac)
/** What `crypto_aead_xchacha20poly1305_ietf_encrypt_detached` gives. */
record crypto_aead_xchacha20poly1305_ietf_encrypt_detached_result(Bytes c, Bytes mac)
/** What `crypto_box_curve25519xsalsa20poly1305_seed_keypair` gives. */
record crypto_box_curve25519xsalsa20poly1305_seed_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_box_curve25519xsalsa20poly1305_keypair` gives. */
record crypto_box_curve25519xsalsa20poly1305_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_box_seed_keypair` gives. */
record crypto_box_seed_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_box_keypair` gives. */
record crypto_box_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_box_detached` gives. */
record crypto_box_detached_result(Bytes c, Bytes mac)
/** What `crypto_box_detached_afternm` gives. */
record crypto_box_detached_afternm_result(Bytes c, Bytes mac)
/** What `crypto_kx_seed_keypair` gives. */
record crypto_kx_seed_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_kx_keypair` gives. */
record crypto_kx_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_kx_client_session_keys` gives. */
record crypto_kx_client_session_keys_result(Bytes rx, Bytes tx)
/** What `crypto_kx_server_session_keys` gives. */
record crypto_kx_server_session_keys_result(Bytes rx, Bytes tx)
/** What `crypto_secretbox_detached` gives. */
record crypto_secretbox_detached_result(Bytes c, Bytes mac)
/** What `crypto_secretstream_xchacha20poly1305_pull` gives. */
record crypto_secretstream_xchacha20poly1305_pull_result(Bytes m, int tag)
/** What `crypto_sign_ed25519_keypair` gives. */
record crypto_sign_ed25519_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_sign_ed25519_seed_keypair` gives. */
record crypto_sign_ed25519_seed_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_sign_seed_keypair` gives. */
record crypto_sign_seed_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_sign_keypair` gives. */
record crypto_sign_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_box_curve25519xchacha20poly1305_seed_keypair` gives. */
record crypto_box_curve25519xchacha20poly1305_seed_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_box_curve25519xchacha20poly1305_keypair` gives. */
record crypto_box_curve25519xchacha20poly1305_keypair_result(Bytes pk, Bytes sk)
/** What `crypto_box_curve25519xchacha20poly1305_detached` gives. */
record crypto_box_curve25519xchacha20poly1305_detached_result(Bytes c, Bytes mac)
/** What `crypto_box_curve25519xchacha20poly1305_detached_afternm` gives. */
record crypto_box_curve25519xchacha20poly1305_detached_afternm_result(Bytes c, Bytes mac)
/** What `crypto_secretbox_xchacha20poly1305_detached` gives. */
record crypto_secretbox_xchacha20poly1305_detached_result(Bytes c, Bytes mac)
extern C _crypto_aead_aes256gcm_state_new() returns own crypto_aead_aes256gcm_state unless SodiumError
extern C _crypto_hash_sha512_state_new() returns own crypto_hash_sha512_state unless SodiumError
extern C _crypto_auth_hmacsha512_state_new() returns own crypto_auth_hmacsha512_state unless SodiumError
extern C _crypto_hash_sha256_state_new() returns own crypto_hash_sha256_state unless SodiumError
extern C _crypto_auth_hmacsha256_state_new() returns own crypto_auth_hmacsha256_state unless SodiumError
extern C _crypto_generichash_blake2b_state_new() returns own crypto_generichash_blake2b_state unless SodiumError
extern C _crypto_onetimeauth_poly1305_state_new() returns own crypto_onetimeauth_poly1305_state unless SodiumError
extern C _crypto_secretstream_xchacha20poly1305_state_new() returns own crypto_secretstream_xchacha20poly1305_state unless SodiumError
extern C _crypto_sign_ed25519ph_state_new() returns own crypto_sign_ed25519ph_state unless SodiumError
extern C _sodium_version_string() returns string unless SodiumError
extern C _sodium_library_version_major() returns int
extern C _sodium_library_version_minor() returns int
extern C _sodium_library_minimal() returns int
extern C _sodium_init() returns int
extern C _crypto_aead_aes256gcm_is_available() returns int
extern C _crypto_aead_aes256gcm_keybytes() returns int
extern C _crypto_aead_aes256gcm_nsecbytes() returns int
extern C _crypto_aead_aes256gcm_npubbytes() returns int
extern C _crypto_aead_aes256gcm_abytes() returns int
extern C _crypto_aead_aes256gcm_messagebytes_max() returns int
extern C _crypto_aead_aes256gcm_statebytes() returns int
extern C _crypto_aead_aes256gcm_encrypt(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_aes256gcm_decrypt(Bytes c, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_aes256gcm_encrypt_detached(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns crypto_aead_aes256gcm_encrypt_detached_result unless SodiumError
extern C _crypto_aead_aes256gcm_decrypt_detached(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_aes256gcm_beforenm(borrow crypto_aead_aes256gcm_state ctx_, Bytes k) returns void unless SodiumError changes ctx_
extern C _crypto_aead_aes256gcm_encrypt_afternm(Bytes m, optional Bytes ad, Bytes npub, crypto_aead_aes256gcm_state ctx_) returns Bytes unless SodiumError
extern C _crypto_aead_aes256gcm_decrypt_afternm(Bytes c, optional Bytes ad, Bytes npub, crypto_aead_aes256gcm_state ctx_) returns Bytes unless SodiumError
extern C _crypto_aead_aes256gcm_encrypt_detached_afternm(Bytes m, optional Bytes ad, Bytes npub, crypto_aead_aes256gcm_state ctx_) returns crypto_aead_aes256gcm_encrypt_detached_afternm_result unless SodiumError
extern C _crypto_aead_aes256gcm_decrypt_detached_afternm(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, crypto_aead_aes256gcm_state ctx_) returns Bytes unless SodiumError
extern C _crypto_aead_aes256gcm_keygen() returns Bytes unless SodiumError
extern C _crypto_aead_chacha20poly1305_ietf_keybytes() returns int
extern C _crypto_aead_chacha20poly1305_ietf_nsecbytes() returns int
extern C _crypto_aead_chacha20poly1305_ietf_npubbytes() returns int
extern C _crypto_aead_chacha20poly1305_ietf_abytes() returns int
extern C _crypto_aead_chacha20poly1305_ietf_messagebytes_max() returns int
extern C _crypto_aead_chacha20poly1305_ietf_encrypt(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_chacha20poly1305_ietf_decrypt(Bytes c, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_chacha20poly1305_ietf_encrypt_detached(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns crypto_aead_chacha20poly1305_ietf_encrypt_detached_result unless SodiumError
extern C _crypto_aead_chacha20poly1305_ietf_decrypt_detached(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_chacha20poly1305_ietf_keygen() returns Bytes unless SodiumError
extern C _crypto_aead_chacha20poly1305_keybytes() returns int
extern C _crypto_aead_chacha20poly1305_nsecbytes() returns int
extern C _crypto_aead_chacha20poly1305_npubbytes() returns int
extern C _crypto_aead_chacha20poly1305_abytes() returns int
extern C _crypto_aead_chacha20poly1305_messagebytes_max() returns int
extern C _crypto_aead_chacha20poly1305_encrypt(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_chacha20poly1305_decrypt(Bytes c, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_chacha20poly1305_encrypt_detached(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns crypto_aead_chacha20poly1305_encrypt_detached_result unless SodiumError
extern C _crypto_aead_chacha20poly1305_decrypt_detached(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_chacha20poly1305_keygen() returns Bytes unless SodiumError
extern C _crypto_aead_xchacha20poly1305_ietf_keybytes() returns int
extern C _crypto_aead_xchacha20poly1305_ietf_nsecbytes() returns int
extern C _crypto_aead_xchacha20poly1305_ietf_npubbytes() returns int
extern C _crypto_aead_xchacha20poly1305_ietf_abytes() returns int
extern C _crypto_aead_xchacha20poly1305_ietf_messagebytes_max() returns int
extern C _crypto_aead_xchacha20poly1305_ietf_encrypt(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_xchacha20poly1305_ietf_decrypt(Bytes c, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_xchacha20poly1305_ietf_encrypt_detached(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns crypto_aead_xchacha20poly1305_ietf_encrypt_detached_result unless SodiumError
extern C _crypto_aead_xchacha20poly1305_ietf_decrypt_detached(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError
extern C _crypto_aead_xchacha20poly1305_ietf_keygen() returns Bytes unless SodiumError
extern C _crypto_hash_sha512_statebytes() returns int
extern C _crypto_hash_sha512_bytes() returns int
extern C _crypto_hash_sha512(Bytes in_) returns Bytes unless SodiumError
extern C _crypto_hash_sha512_init(borrow crypto_hash_sha512_state state) returns void unless SodiumError changes state
extern C _crypto_hash_sha512_update(borrow crypto_hash_sha512_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_hash_sha512_final(borrow crypto_hash_sha512_state state) returns Bytes unless SodiumError changes state
extern C _crypto_auth_hmacsha512_bytes() returns int
extern C _crypto_auth_hmacsha512_keybytes() returns int
extern C _crypto_auth_hmacsha512(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_auth_hmacsha512_verify(Bytes h, Bytes in_, Bytes k) returns void unless SodiumError
extern C _crypto_auth_hmacsha512_statebytes() returns int
extern C _crypto_auth_hmacsha512_init(borrow crypto_auth_hmacsha512_state state, Bytes key) returns void unless SodiumError changes state
extern C _crypto_auth_hmacsha512_update(borrow crypto_auth_hmacsha512_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_auth_hmacsha512_final(borrow crypto_auth_hmacsha512_state state) returns Bytes unless SodiumError changes state
extern C _crypto_auth_hmacsha512_keygen() returns Bytes unless SodiumError
extern C _crypto_auth_hmacsha512256_bytes() returns int
extern C _crypto_auth_hmacsha512256_keybytes() returns int
extern C _crypto_auth_hmacsha512256(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_auth_hmacsha512256_verify(Bytes h, Bytes in_, Bytes k) returns void unless SodiumError
extern C _crypto_auth_hmacsha512256_statebytes() returns int
extern C _crypto_auth_hmacsha512256_init(borrow crypto_auth_hmacsha512_state state, Bytes key) returns void unless SodiumError changes state
extern C _crypto_auth_hmacsha512256_update(borrow crypto_auth_hmacsha512_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_auth_hmacsha512256_final(borrow crypto_auth_hmacsha512_state state) returns Bytes unless SodiumError changes state
extern C _crypto_auth_hmacsha512256_keygen() returns Bytes unless SodiumError
extern C _crypto_auth_bytes() returns int
extern C _crypto_auth_keybytes() returns int
extern C _crypto_auth_primitive() returns string unless SodiumError
extern C _crypto_auth(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_auth_verify(Bytes h, Bytes in_, Bytes k) returns void unless SodiumError
extern C _crypto_auth_keygen() returns Bytes unless SodiumError
extern C _crypto_hash_sha256_statebytes() returns int
extern C _crypto_hash_sha256_bytes() returns int
extern C _crypto_hash_sha256(Bytes in_) returns Bytes unless SodiumError
extern C _crypto_hash_sha256_init(borrow crypto_hash_sha256_state state) returns void unless SodiumError changes state
extern C _crypto_hash_sha256_update(borrow crypto_hash_sha256_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_hash_sha256_final(borrow crypto_hash_sha256_state state) returns Bytes unless SodiumError changes state
extern C _crypto_auth_hmacsha256_bytes() returns int
extern C _crypto_auth_hmacsha256_keybytes() returns int
extern C _crypto_auth_hmacsha256(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_auth_hmacsha256_verify(Bytes h, Bytes in_, Bytes k) returns void unless SodiumError
extern C _crypto_auth_hmacsha256_statebytes() returns int
extern C _crypto_auth_hmacsha256_init(borrow crypto_auth_hmacsha256_state state, Bytes key) returns void unless SodiumError changes state
extern C _crypto_auth_hmacsha256_update(borrow crypto_auth_hmacsha256_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_auth_hmacsha256_final(borrow crypto_auth_hmacsha256_state state) returns Bytes unless SodiumError changes state
extern C _crypto_auth_hmacsha256_keygen() returns Bytes unless SodiumError
extern C _crypto_stream_xsalsa20_keybytes() returns int
extern C _crypto_stream_xsalsa20_noncebytes() returns int
extern C _crypto_stream_xsalsa20_messagebytes_max() returns int
extern C _crypto_stream_xsalsa20(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_xsalsa20_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_xsalsa20_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_xsalsa20_keygen() returns Bytes unless SodiumError
extern C _crypto_box_curve25519xsalsa20poly1305_seedbytes() returns int
extern C _crypto_box_curve25519xsalsa20poly1305_publickeybytes() returns int
extern C _crypto_box_curve25519xsalsa20poly1305_secretkeybytes() returns int
extern C _crypto_box_curve25519xsalsa20poly1305_beforenmbytes() returns int
extern C _crypto_box_curve25519xsalsa20poly1305_noncebytes() returns int
extern C _crypto_box_curve25519xsalsa20poly1305_macbytes() returns int
extern C _crypto_box_curve25519xsalsa20poly1305_messagebytes_max() returns int
extern C _crypto_box_curve25519xsalsa20poly1305_seed_keypair(Bytes seed) returns crypto_box_curve25519xsalsa20poly1305_seed_keypair_result unless SodiumError
extern C _crypto_box_curve25519xsalsa20poly1305_keypair() returns crypto_box_curve25519xsalsa20poly1305_keypair_result unless SodiumError
extern C _crypto_box_curve25519xsalsa20poly1305_beforenm(Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xsalsa20poly1305_boxzerobytes() returns int
extern C _crypto_box_curve25519xsalsa20poly1305_zerobytes() returns int
extern C _crypto_box_curve25519xsalsa20poly1305(Bytes m, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xsalsa20poly1305_open(Bytes c, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xsalsa20poly1305_afternm(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xsalsa20poly1305_open_afternm(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_seedbytes() returns int
extern C _crypto_box_publickeybytes() returns int
extern C _crypto_box_secretkeybytes() returns int
extern C _crypto_box_noncebytes() returns int
extern C _crypto_box_macbytes() returns int
extern C _crypto_box_messagebytes_max() returns int
extern C _crypto_box_primitive() returns string unless SodiumError
extern C _crypto_box_seed_keypair(Bytes seed) returns crypto_box_seed_keypair_result unless SodiumError
extern C _crypto_box_keypair() returns crypto_box_keypair_result unless SodiumError
extern C _crypto_box_easy(Bytes m, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_open_easy(Bytes c, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_detached(Bytes m, Bytes n, Bytes pk, Bytes sk) returns crypto_box_detached_result unless SodiumError
extern C _crypto_box_open_detached(Bytes c, Bytes mac, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_beforenmbytes() returns int
extern C _crypto_box_beforenm(Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_easy_afternm(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_open_easy_afternm(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_detached_afternm(Bytes m, Bytes n, Bytes k) returns crypto_box_detached_afternm_result unless SodiumError
extern C _crypto_box_open_detached_afternm(Bytes c, Bytes mac, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_sealbytes() returns int
extern C _crypto_box_seal(Bytes m, Bytes pk) returns Bytes unless SodiumError
extern C _crypto_box_seal_open(Bytes c, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_zerobytes() returns int
extern C _crypto_box_boxzerobytes() returns int
extern C _crypto_box(Bytes m, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_open(Bytes c, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_afternm(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_open_afternm(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_core_hsalsa20_outputbytes() returns int
extern C _crypto_core_hsalsa20_inputbytes() returns int
extern C _crypto_core_hsalsa20_keybytes() returns int
extern C _crypto_core_hsalsa20_constbytes() returns int
extern C _crypto_core_hsalsa20(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError
extern C _crypto_core_hchacha20_outputbytes() returns int
extern C _crypto_core_hchacha20_inputbytes() returns int
extern C _crypto_core_hchacha20_keybytes() returns int
extern C _crypto_core_hchacha20_constbytes() returns int
extern C _crypto_core_hchacha20(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError
extern C _crypto_core_salsa20_outputbytes() returns int
extern C _crypto_core_salsa20_inputbytes() returns int
extern C _crypto_core_salsa20_keybytes() returns int
extern C _crypto_core_salsa20_constbytes() returns int
extern C _crypto_core_salsa20(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError
extern C _crypto_core_salsa2012_outputbytes() returns int
extern C _crypto_core_salsa2012_inputbytes() returns int
extern C _crypto_core_salsa2012_keybytes() returns int
extern C _crypto_core_salsa2012_constbytes() returns int
extern C _crypto_core_salsa2012(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError
extern C _crypto_core_salsa208_outputbytes() returns int
extern C _crypto_core_salsa208_inputbytes() returns int
extern C _crypto_core_salsa208_keybytes() returns int
extern C _crypto_core_salsa208_constbytes() returns int
extern C _crypto_core_salsa208(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError
extern C _crypto_generichash_blake2b_bytes_min() returns int
extern C _crypto_generichash_blake2b_bytes_max() returns int
extern C _crypto_generichash_blake2b_bytes() returns int
extern C _crypto_generichash_blake2b_keybytes_min() returns int
extern C _crypto_generichash_blake2b_keybytes_max() returns int
extern C _crypto_generichash_blake2b_keybytes() returns int
extern C _crypto_generichash_blake2b_saltbytes() returns int
extern C _crypto_generichash_blake2b_personalbytes() returns int
extern C _crypto_generichash_blake2b_statebytes() returns int
extern C _crypto_generichash_blake2b(int outlen, Bytes in_, optional Bytes key) returns Bytes unless SodiumError
extern C _crypto_generichash_blake2b_salt_personal(int outlen, Bytes in_, optional Bytes key, Bytes salt, Bytes personal) returns Bytes unless SodiumError
extern C _crypto_generichash_blake2b_init(borrow crypto_generichash_blake2b_state state, optional Bytes key, int outlen) returns void unless SodiumError changes state
extern C _crypto_generichash_blake2b_init_salt_personal(borrow crypto_generichash_blake2b_state state, optional Bytes key, int outlen, Bytes salt, Bytes personal) returns void unless SodiumError changes state
extern C _crypto_generichash_blake2b_update(borrow crypto_generichash_blake2b_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_generichash_blake2b_final(borrow crypto_generichash_blake2b_state state, int outlen) returns Bytes unless SodiumError changes state
extern C _crypto_generichash_blake2b_keygen() returns Bytes unless SodiumError
extern C _crypto_generichash_bytes_min() returns int
extern C _crypto_generichash_bytes_max() returns int
extern C _crypto_generichash_bytes() returns int
extern C _crypto_generichash_keybytes_min() returns int
extern C _crypto_generichash_keybytes_max() returns int
extern C _crypto_generichash_keybytes() returns int
extern C _crypto_generichash_primitive() returns string unless SodiumError
extern C _crypto_generichash_statebytes() returns int
extern C _crypto_generichash(int outlen, Bytes in_, optional Bytes key) returns Bytes unless SodiumError
extern C _crypto_generichash_init(borrow crypto_generichash_blake2b_state state, optional Bytes key, int outlen) returns void unless SodiumError changes state
extern C _crypto_generichash_update(borrow crypto_generichash_blake2b_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_generichash_final(borrow crypto_generichash_blake2b_state state, int outlen) returns Bytes unless SodiumError changes state
extern C _crypto_generichash_keygen() returns Bytes unless SodiumError
extern C _crypto_hash_bytes() returns int
extern C _crypto_hash(Bytes in_) returns Bytes unless SodiumError
extern C _crypto_hash_primitive() returns string unless SodiumError
extern C _crypto_kdf_blake2b_bytes_min() returns int
extern C _crypto_kdf_blake2b_bytes_max() returns int
extern C _crypto_kdf_blake2b_contextbytes() returns int
extern C _crypto_kdf_blake2b_keybytes() returns int
extern C _crypto_kdf_blake2b_derive_from_key(int subkey_len, int subkey_id, Bytes ctx, Bytes key) returns Bytes unless SodiumError
extern C _crypto_kdf_bytes_min() returns int
extern C _crypto_kdf_bytes_max() returns int
extern C _crypto_kdf_contextbytes() returns int
extern C _crypto_kdf_keybytes() returns int
extern C _crypto_kdf_primitive() returns string unless SodiumError
extern C _crypto_kdf_derive_from_key(int subkey_len, int subkey_id, Bytes ctx, Bytes key) returns Bytes unless SodiumError
extern C _crypto_kdf_keygen() returns Bytes unless SodiumError
extern C _crypto_kx_publickeybytes() returns int
extern C _crypto_kx_secretkeybytes() returns int
extern C _crypto_kx_seedbytes() returns int
extern C _crypto_kx_sessionkeybytes() returns int
extern C _crypto_kx_primitive() returns string unless SodiumError
extern C _crypto_kx_seed_keypair(Bytes seed) returns crypto_kx_seed_keypair_result unless SodiumError
extern C _crypto_kx_keypair() returns crypto_kx_keypair_result unless SodiumError
extern C _crypto_kx_client_session_keys(Bytes client_pk, Bytes client_sk, Bytes server_pk) returns crypto_kx_client_session_keys_result unless SodiumError
extern C _crypto_kx_server_session_keys(Bytes server_pk, Bytes server_sk, Bytes client_pk) returns crypto_kx_server_session_keys_result unless SodiumError
extern C _crypto_onetimeauth_poly1305_statebytes() returns int
extern C _crypto_onetimeauth_poly1305_bytes() returns int
extern C _crypto_onetimeauth_poly1305_keybytes() returns int
extern C _crypto_onetimeauth_poly1305(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_onetimeauth_poly1305_verify(Bytes h, Bytes in_, Bytes k) returns void unless SodiumError
extern C _crypto_onetimeauth_poly1305_init(borrow crypto_onetimeauth_poly1305_state state, Bytes key) returns void unless SodiumError changes state
extern C _crypto_onetimeauth_poly1305_update(borrow crypto_onetimeauth_poly1305_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_onetimeauth_poly1305_final(borrow crypto_onetimeauth_poly1305_state state) returns Bytes unless SodiumError changes state
extern C _crypto_onetimeauth_poly1305_keygen() returns Bytes unless SodiumError
extern C _crypto_onetimeauth_statebytes() returns int
extern C _crypto_onetimeauth_bytes() returns int
extern C _crypto_onetimeauth_keybytes() returns int
extern C _crypto_onetimeauth_primitive() returns string unless SodiumError
extern C _crypto_onetimeauth(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_onetimeauth_verify(Bytes h, Bytes in_, Bytes k) returns void unless SodiumError
extern C _crypto_onetimeauth_init(borrow crypto_onetimeauth_poly1305_state state, Bytes key) returns void unless SodiumError changes state
extern C _crypto_onetimeauth_update(borrow crypto_onetimeauth_poly1305_state state, Bytes in_) returns void unless SodiumError changes state
extern C _crypto_onetimeauth_final(borrow crypto_onetimeauth_poly1305_state state) returns Bytes unless SodiumError changes state
extern C _crypto_onetimeauth_keygen() returns Bytes unless SodiumError
extern C _crypto_pwhash_argon2i_alg_argon2i13() returns int
extern C _crypto_pwhash_argon2i_bytes_min() returns int
extern C _crypto_pwhash_argon2i_bytes_max() returns int
extern C _crypto_pwhash_argon2i_passwd_min() returns int
extern C _crypto_pwhash_argon2i_passwd_max() returns int
extern C _crypto_pwhash_argon2i_saltbytes() returns int
extern C _crypto_pwhash_argon2i_strbytes() returns int
extern C _crypto_pwhash_argon2i_strprefix() returns string unless SodiumError
extern C _crypto_pwhash_argon2i_opslimit_min() returns int
extern C _crypto_pwhash_argon2i_opslimit_max() returns int
extern C _crypto_pwhash_argon2i_memlimit_min() returns int
extern C _crypto_pwhash_argon2i_memlimit_max() returns int
extern C _crypto_pwhash_argon2i_opslimit_interactive() returns int
extern C _crypto_pwhash_argon2i_memlimit_interactive() returns int
extern C _crypto_pwhash_argon2i_opslimit_moderate() returns int
extern C _crypto_pwhash_argon2i_memlimit_moderate() returns int
extern C _crypto_pwhash_argon2i_opslimit_sensitive() returns int
extern C _crypto_pwhash_argon2i_memlimit_sensitive() returns int
extern C _crypto_pwhash_argon2i(int outlen, Bytes passwd, Bytes salt, int opslimit, int memlimit, int alg) returns Bytes unless SodiumError
extern C _crypto_pwhash_argon2i_str(Bytes passwd, int opslimit, int memlimit) returns string unless SodiumError
extern C _crypto_pwhash_argon2i_str_verify(string str, Bytes passwd) returns void unless SodiumError
extern C _crypto_pwhash_argon2i_str_needs_rehash(string str, int opslimit, int memlimit) returns int unless SodiumError
extern C _crypto_pwhash_argon2id_alg_argon2id13() returns int
extern C _crypto_pwhash_argon2id_bytes_min() returns int
extern C _crypto_pwhash_argon2id_bytes_max() returns int
extern C _crypto_pwhash_argon2id_passwd_min() returns int
extern C _crypto_pwhash_argon2id_passwd_max() returns int
extern C _crypto_pwhash_argon2id_saltbytes() returns int
extern C _crypto_pwhash_argon2id_strbytes() returns int
extern C _crypto_pwhash_argon2id_strprefix() returns string unless SodiumError
extern C _crypto_pwhash_argon2id_opslimit_min() returns int
extern C _crypto_pwhash_argon2id_opslimit_max() returns int
extern C _crypto_pwhash_argon2id_memlimit_min() returns int
extern C _crypto_pwhash_argon2id_memlimit_max() returns int
extern C _crypto_pwhash_argon2id_opslimit_interactive() returns int
extern C _crypto_pwhash_argon2id_memlimit_interactive() returns int
extern C _crypto_pwhash_argon2id_opslimit_moderate() returns int
extern C _crypto_pwhash_argon2id_memlimit_moderate() returns int
extern C _crypto_pwhash_argon2id_opslimit_sensitive() returns int
extern C _crypto_pwhash_argon2id_memlimit_sensitive() returns int
extern C _crypto_pwhash_argon2id(int outlen, Bytes passwd, Bytes salt, int opslimit, int memlimit, int alg) returns Bytes unless SodiumError
extern C _crypto_pwhash_argon2id_str(Bytes passwd, int opslimit, int memlimit) returns string unless SodiumError
extern C _crypto_pwhash_argon2id_str_verify(string str, Bytes passwd) returns void unless SodiumError
extern C _crypto_pwhash_argon2id_str_needs_rehash(string str, int opslimit, int memlimit) returns int unless SodiumError
extern C _crypto_pwhash_alg_argon2i13() returns int
extern C _crypto_pwhash_alg_argon2id13() returns int
extern C _crypto_pwhash_alg_default() returns int
extern C _crypto_pwhash_bytes_min() returns int
extern C _crypto_pwhash_bytes_max() returns int
extern C _crypto_pwhash_passwd_min() returns int
extern C _crypto_pwhash_passwd_max() returns int
extern C _crypto_pwhash_saltbytes() returns int
extern C _crypto_pwhash_strbytes() returns int
extern C _crypto_pwhash_strprefix() returns string unless SodiumError
extern C _crypto_pwhash_opslimit_min() returns int
extern C _crypto_pwhash_opslimit_max() returns int
extern C _crypto_pwhash_memlimit_min() returns int
extern C _crypto_pwhash_memlimit_max() returns int
extern C _crypto_pwhash_opslimit_interactive() returns int
extern C _crypto_pwhash_memlimit_interactive() returns int
extern C _crypto_pwhash_opslimit_moderate() returns int
extern C _crypto_pwhash_memlimit_moderate() returns int
extern C _crypto_pwhash_opslimit_sensitive() returns int
extern C _crypto_pwhash_memlimit_sensitive() returns int
extern C _crypto_pwhash(int outlen, Bytes passwd, Bytes salt, int opslimit, int memlimit, int alg) returns Bytes unless SodiumError
extern C _crypto_pwhash_str(Bytes passwd, int opslimit, int memlimit) returns string unless SodiumError
extern C _crypto_pwhash_str_alg(Bytes passwd, int opslimit, int memlimit, int alg) returns string unless SodiumError
extern C _crypto_pwhash_str_verify(string str, Bytes passwd) returns void unless SodiumError
extern C _crypto_pwhash_str_needs_rehash(string str, int opslimit, int memlimit) returns int unless SodiumError
extern C _crypto_pwhash_primitive() returns string unless SodiumError
extern C _crypto_scalarmult_curve25519_bytes() returns int
extern C _crypto_scalarmult_curve25519_scalarbytes() returns int
extern C _crypto_scalarmult_curve25519(Bytes n, Bytes p) returns Bytes unless SodiumError
extern C _crypto_scalarmult_curve25519_base(Bytes n) returns Bytes unless SodiumError
extern C _crypto_scalarmult_bytes() returns int
extern C _crypto_scalarmult_scalarbytes() returns int
extern C _crypto_scalarmult_primitive() returns string unless SodiumError
extern C _crypto_scalarmult_base(Bytes n) returns Bytes unless SodiumError
extern C _crypto_scalarmult(Bytes n, Bytes p) returns Bytes unless SodiumError
extern C _crypto_secretbox_xsalsa20poly1305_keybytes() returns int
extern C _crypto_secretbox_xsalsa20poly1305_noncebytes() returns int
extern C _crypto_secretbox_xsalsa20poly1305_macbytes() returns int
extern C _crypto_secretbox_xsalsa20poly1305_messagebytes_max() returns int
extern C _crypto_secretbox_xsalsa20poly1305(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_secretbox_xsalsa20poly1305_open(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_secretbox_xsalsa20poly1305_keygen() returns Bytes unless SodiumError
extern C _crypto_secretbox_xsalsa20poly1305_boxzerobytes() returns int
extern C _crypto_secretbox_xsalsa20poly1305_zerobytes() returns int
extern C _crypto_secretbox_keybytes() returns int
extern C _crypto_secretbox_noncebytes() returns int
extern C _crypto_secretbox_macbytes() returns int
extern C _crypto_secretbox_primitive() returns string unless SodiumError
extern C _crypto_secretbox_messagebytes_max() returns int
extern C _crypto_secretbox_easy(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_secretbox_open_easy(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_secretbox_detached(Bytes m, Bytes n, Bytes k) returns crypto_secretbox_detached_result unless SodiumError
extern C _crypto_secretbox_open_detached(Bytes c, Bytes mac, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_secretbox_keygen() returns Bytes unless SodiumError
extern C _crypto_secretbox_zerobytes() returns int
extern C _crypto_secretbox_boxzerobytes() returns int
extern C _crypto_secretbox(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_secretbox_open(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_chacha20_keybytes() returns int
extern C _crypto_stream_chacha20_noncebytes() returns int
extern C _crypto_stream_chacha20_messagebytes_max() returns int
extern C _crypto_stream_chacha20(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_chacha20_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_chacha20_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_chacha20_keygen() returns Bytes unless SodiumError
extern C _crypto_stream_chacha20_ietf_keybytes() returns int
extern C _crypto_stream_chacha20_ietf_noncebytes() returns int
extern C _crypto_stream_chacha20_ietf_messagebytes_max() returns int
extern C _crypto_stream_chacha20_ietf(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_chacha20_ietf_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_chacha20_ietf_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_chacha20_ietf_keygen() returns Bytes unless SodiumError
extern C _crypto_secretstream_xchacha20poly1305_abytes() returns int
extern C _crypto_secretstream_xchacha20poly1305_headerbytes() returns int
extern C _crypto_secretstream_xchacha20poly1305_keybytes() returns int
extern C _crypto_secretstream_xchacha20poly1305_messagebytes_max() returns int
extern C _crypto_secretstream_xchacha20poly1305_tag_message() returns int
extern C _crypto_secretstream_xchacha20poly1305_tag_push() returns int
extern C _crypto_secretstream_xchacha20poly1305_tag_rekey() returns int
extern C _crypto_secretstream_xchacha20poly1305_tag_final() returns int
extern C _crypto_secretstream_xchacha20poly1305_statebytes() returns int
extern C _crypto_secretstream_xchacha20poly1305_keygen() returns Bytes unless SodiumError
extern C _crypto_secretstream_xchacha20poly1305_init_push(borrow crypto_secretstream_xchacha20poly1305_state state, Bytes k) returns Bytes unless SodiumError changes state
extern C _crypto_secretstream_xchacha20poly1305_push(borrow crypto_secretstream_xchacha20poly1305_state state, Bytes m, optional Bytes ad, int tag) returns Bytes unless SodiumError changes state
extern C _crypto_secretstream_xchacha20poly1305_init_pull(borrow crypto_secretstream_xchacha20poly1305_state state, Bytes header, Bytes k) returns void unless SodiumError changes state
extern C _crypto_secretstream_xchacha20poly1305_pull(borrow crypto_secretstream_xchacha20poly1305_state state, Bytes c, optional Bytes ad) returns crypto_secretstream_xchacha20poly1305_pull_result unless SodiumError changes state
extern C _crypto_secretstream_xchacha20poly1305_rekey(borrow crypto_secretstream_xchacha20poly1305_state state) returns void unless SodiumError changes state
extern C _crypto_shorthash_siphash24_bytes() returns int
extern C _crypto_shorthash_siphash24_keybytes() returns int
extern C _crypto_shorthash_siphash24(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_shorthash_siphashx24_bytes() returns int
extern C _crypto_shorthash_siphashx24_keybytes() returns int
extern C _crypto_shorthash_siphashx24(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_shorthash_bytes() returns int
extern C _crypto_shorthash_keybytes() returns int
extern C _crypto_shorthash_primitive() returns string unless SodiumError
extern C _crypto_shorthash(Bytes in_, Bytes k) returns Bytes unless SodiumError
extern C _crypto_shorthash_keygen() returns Bytes unless SodiumError
extern C _crypto_sign_ed25519ph_statebytes() returns int
extern C _crypto_sign_ed25519_bytes() returns int
extern C _crypto_sign_ed25519_seedbytes() returns int
extern C _crypto_sign_ed25519_publickeybytes() returns int
extern C _crypto_sign_ed25519_secretkeybytes() returns int
extern C _crypto_sign_ed25519_messagebytes_max() returns int
extern C _crypto_sign_ed25519(Bytes m, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_sign_ed25519_open(Bytes sm, Bytes pk) returns Bytes unless SodiumError
extern C _crypto_sign_ed25519_detached(Bytes m, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_sign_ed25519_verify_detached(Bytes sig, Bytes m, Bytes pk) returns void unless SodiumError
extern C _crypto_sign_ed25519_keypair() returns crypto_sign_ed25519_keypair_result unless SodiumError
extern C _crypto_sign_ed25519_seed_keypair(Bytes seed) returns crypto_sign_ed25519_seed_keypair_result unless SodiumError
extern C _crypto_sign_ed25519_pk_to_curve25519(Bytes ed25519_pk) returns Bytes unless SodiumError
extern C _crypto_sign_ed25519_sk_to_curve25519(Bytes ed25519_sk) returns Bytes unless SodiumError
extern C _crypto_sign_ed25519_sk_to_seed(Bytes sk) returns Bytes unless SodiumError
extern C _crypto_sign_ed25519_sk_to_pk(Bytes sk) returns Bytes unless SodiumError
extern C _crypto_sign_ed25519ph_init(borrow crypto_sign_ed25519ph_state state) returns void unless SodiumError changes state
extern C _crypto_sign_ed25519ph_update(borrow crypto_sign_ed25519ph_state state, Bytes m) returns void unless SodiumError changes state
extern C _crypto_sign_ed25519ph_final_create(borrow crypto_sign_ed25519ph_state state, Bytes sk) returns Bytes unless SodiumError changes state
extern C _crypto_sign_ed25519ph_final_verify(borrow crypto_sign_ed25519ph_state state, Bytes sig, Bytes pk) returns void unless SodiumError changes state
extern C _crypto_sign_statebytes() returns int
extern C _crypto_sign_bytes() returns int
extern C _crypto_sign_seedbytes() returns int
extern C _crypto_sign_publickeybytes() returns int
extern C _crypto_sign_secretkeybytes() returns int
extern C _crypto_sign_messagebytes_max() returns int
extern C _crypto_sign_primitive() returns string unless SodiumError
extern C _crypto_sign_seed_keypair(Bytes seed) returns crypto_sign_seed_keypair_result unless SodiumError
extern C _crypto_sign_keypair() returns crypto_sign_keypair_result unless SodiumError
extern C _crypto_sign(Bytes m, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_sign_open(Bytes sm, Bytes pk) returns Bytes unless SodiumError
extern C _crypto_sign_detached(Bytes m, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_sign_verify_detached(Bytes sig, Bytes m, Bytes pk) returns void unless SodiumError
extern C _crypto_sign_init(borrow crypto_sign_ed25519ph_state state) returns void unless SodiumError changes state
extern C _crypto_sign_update(borrow crypto_sign_ed25519ph_state state, Bytes m) returns void unless SodiumError changes state
extern C _crypto_sign_final_create(borrow crypto_sign_ed25519ph_state state, Bytes sk) returns Bytes unless SodiumError changes state
extern C _crypto_sign_final_verify(borrow crypto_sign_ed25519ph_state state, Bytes sig, Bytes pk) returns void unless SodiumError changes state
extern C _crypto_stream_keybytes() returns int
extern C _crypto_stream_noncebytes() returns int
extern C _crypto_stream_messagebytes_max() returns int
extern C _crypto_stream_primitive() returns string unless SodiumError
extern C _crypto_stream(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_keygen() returns Bytes unless SodiumError
extern C _crypto_stream_salsa20_keybytes() returns int
extern C _crypto_stream_salsa20_noncebytes() returns int
extern C _crypto_stream_salsa20_messagebytes_max() returns int
extern C _crypto_stream_salsa20(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_salsa20_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_salsa20_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_salsa20_keygen() returns Bytes unless SodiumError
extern C _crypto_verify_16_bytes() returns int
extern C _crypto_verify_16(Bytes x, Bytes y) returns void unless SodiumError
extern C _crypto_verify_32_bytes() returns int
extern C _crypto_verify_32(Bytes x, Bytes y) returns void unless SodiumError
extern C _crypto_verify_64_bytes() returns int
extern C _crypto_verify_64(Bytes x, Bytes y) returns void unless SodiumError
extern C _randombytes_seedbytes() returns int
extern C _randombytes_buf(int size) returns Bytes unless SodiumError
extern C _randombytes_buf_deterministic(int size, Bytes seed) returns Bytes unless SodiumError
extern C _randombytes_random() returns int
extern C _randombytes_uniform(int upper_bound) returns int
extern C _randombytes_stir() returns void
extern C _randombytes_implementation_name() returns string unless SodiumError
extern C _sodium_runtime_has_neon() returns int
extern C _sodium_runtime_has_sse2() returns int
extern C _sodium_runtime_has_sse3() returns int
extern C _sodium_runtime_has_ssse3() returns int
extern C _sodium_runtime_has_sse41() returns int
extern C _sodium_runtime_has_avx() returns int
extern C _sodium_runtime_has_avx2() returns int
extern C _sodium_runtime_has_avx512f() returns int
extern C _sodium_runtime_has_pclmul() returns int
extern C _sodium_runtime_has_aesni() returns int
extern C _sodium_runtime_has_rdrand() returns int
extern C _sodium_runtime_get_cpu_features() returns int
extern C _sodium_memcmp(Bytes b1_, Bytes b2_) returns int unless SodiumError
extern C _sodium_compare(Bytes b1_, Bytes b2_) returns int unless SodiumError
extern C _sodium_is_zero(Bytes n) returns int unless SodiumError
extern C _sodium_increment(Bytes n) returns Bytes unless SodiumError
extern C _sodium_add(Bytes a, Bytes b) returns Bytes unless SodiumError
extern C _sodium_sub(Bytes a, Bytes b) returns Bytes unless SodiumError
extern C _sodium_bin2hex(Bytes bin) returns string unless SodiumError
extern C _sodium_hex2bin(int bin_maxlen, string hex, optional string ignore) returns Bytes unless SodiumError
extern C _sodium_base64_encoded_len(int bin_len, int variant) returns int unless SodiumError
extern C _sodium_bin2base64(Bytes bin, int variant) returns string unless SodiumError
extern C _sodium_base642bin(int bin_maxlen, string b64, optional string ignore, int variant) returns Bytes unless SodiumError
extern C _sodium_unpad(Bytes buf, int blocksize) returns int unless SodiumError
extern C _sodium_alloc_init() returns int
extern C _crypto_stream_xchacha20_keybytes() returns int
extern C _crypto_stream_xchacha20_noncebytes() returns int
extern C _crypto_stream_xchacha20_messagebytes_max() returns int
extern C _crypto_stream_xchacha20(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_xchacha20_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_xchacha20_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_xchacha20_keygen() returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_seedbytes() returns int
extern C _crypto_box_curve25519xchacha20poly1305_publickeybytes() returns int
extern C _crypto_box_curve25519xchacha20poly1305_secretkeybytes() returns int
extern C _crypto_box_curve25519xchacha20poly1305_beforenmbytes() returns int
extern C _crypto_box_curve25519xchacha20poly1305_noncebytes() returns int
extern C _crypto_box_curve25519xchacha20poly1305_macbytes() returns int
extern C _crypto_box_curve25519xchacha20poly1305_messagebytes_max() returns int
extern C _crypto_box_curve25519xchacha20poly1305_seed_keypair(Bytes seed) returns crypto_box_curve25519xchacha20poly1305_seed_keypair_result unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_keypair() returns crypto_box_curve25519xchacha20poly1305_keypair_result unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_easy(Bytes m, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_open_easy(Bytes c, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_detached(Bytes m, Bytes n, Bytes pk, Bytes sk) returns crypto_box_curve25519xchacha20poly1305_detached_result unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_open_detached(Bytes c, Bytes mac, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_beforenm(Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_easy_afternm(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_open_easy_afternm(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_detached_afternm(Bytes m, Bytes n, Bytes k) returns crypto_box_curve25519xchacha20poly1305_detached_afternm_result unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_open_detached_afternm(Bytes c, Bytes mac, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_sealbytes() returns int
extern C _crypto_box_curve25519xchacha20poly1305_seal(Bytes m, Bytes pk) returns Bytes unless SodiumError
extern C _crypto_box_curve25519xchacha20poly1305_seal_open(Bytes c, Bytes pk, Bytes sk) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_bytes() returns int
extern C _crypto_core_ed25519_uniformbytes() returns int
extern C _crypto_core_ed25519_hashbytes() returns int
extern C _crypto_core_ed25519_scalarbytes() returns int
extern C _crypto_core_ed25519_nonreducedscalarbytes() returns int
extern C _crypto_core_ed25519_is_valid_point(Bytes p) returns int unless SodiumError
extern C _crypto_core_ed25519_add(Bytes p, Bytes q) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_sub(Bytes p, Bytes q) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_from_uniform(Bytes r) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_from_hash(Bytes h) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_random() returns Bytes unless SodiumError
extern C _crypto_core_ed25519_scalar_random() returns Bytes unless SodiumError
extern C _crypto_core_ed25519_scalar_invert(Bytes s) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_scalar_negate(Bytes s) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_scalar_complement(Bytes s) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_scalar_add(Bytes x, Bytes y) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_scalar_sub(Bytes x, Bytes y) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_scalar_mul(Bytes x, Bytes y) returns Bytes unless SodiumError
extern C _crypto_core_ed25519_scalar_reduce(Bytes s) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_bytes() returns int
extern C _crypto_core_ristretto255_hashbytes() returns int
extern C _crypto_core_ristretto255_scalarbytes() returns int
extern C _crypto_core_ristretto255_nonreducedscalarbytes() returns int
extern C _crypto_core_ristretto255_is_valid_point(Bytes p) returns int unless SodiumError
extern C _crypto_core_ristretto255_add(Bytes p, Bytes q) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_sub(Bytes p, Bytes q) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_from_hash(Bytes r) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_random() returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_scalar_random() returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_scalar_invert(Bytes s) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_scalar_negate(Bytes s) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_scalar_complement(Bytes s) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_scalar_add(Bytes x, Bytes y) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_scalar_sub(Bytes x, Bytes y) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_scalar_mul(Bytes x, Bytes y) returns Bytes unless SodiumError
extern C _crypto_core_ristretto255_scalar_reduce(Bytes s) returns Bytes unless SodiumError
extern C _crypto_scalarmult_ed25519_bytes() returns int
extern C _crypto_scalarmult_ed25519_scalarbytes() returns int
extern C _crypto_scalarmult_ed25519(Bytes n, Bytes p) returns Bytes unless SodiumError
extern C _crypto_scalarmult_ed25519_noclamp(Bytes n, Bytes p) returns Bytes unless SodiumError
extern C _crypto_scalarmult_ed25519_base(Bytes n) returns Bytes unless SodiumError
extern C _crypto_scalarmult_ed25519_base_noclamp(Bytes n) returns Bytes unless SodiumError
extern C _crypto_scalarmult_ristretto255_bytes() returns int
extern C _crypto_scalarmult_ristretto255_scalarbytes() returns int
extern C _crypto_scalarmult_ristretto255(Bytes n, Bytes p) returns Bytes unless SodiumError
extern C _crypto_scalarmult_ristretto255_base(Bytes n) returns Bytes unless SodiumError
extern C _crypto_secretbox_xchacha20poly1305_keybytes() returns int
extern C _crypto_secretbox_xchacha20poly1305_noncebytes() returns int
extern C _crypto_secretbox_xchacha20poly1305_macbytes() returns int
extern C _crypto_secretbox_xchacha20poly1305_messagebytes_max() returns int
extern C _crypto_secretbox_xchacha20poly1305_easy(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_secretbox_xchacha20poly1305_open_easy(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_secretbox_xchacha20poly1305_detached(Bytes m, Bytes n, Bytes k) returns crypto_secretbox_xchacha20poly1305_detached_result unless SodiumError
extern C _crypto_secretbox_xchacha20poly1305_open_detached(Bytes c, Bytes mac, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_pwhash_scryptsalsa208sha256_bytes_min() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_bytes_max() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_passwd_min() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_passwd_max() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_saltbytes() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_strbytes() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_strprefix() returns string unless SodiumError
extern C _crypto_pwhash_scryptsalsa208sha256_opslimit_min() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_opslimit_max() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_memlimit_min() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_memlimit_max() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_opslimit_interactive() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_memlimit_interactive() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_opslimit_sensitive() returns int
extern C _crypto_pwhash_scryptsalsa208sha256_memlimit_sensitive() returns int
extern C _crypto_pwhash_scryptsalsa208sha256(int outlen, Bytes passwd, Bytes salt, int opslimit, int memlimit) returns Bytes unless SodiumError
extern C _crypto_pwhash_scryptsalsa208sha256_str(Bytes passwd, int opslimit, int memlimit) returns string unless SodiumError
extern C _crypto_pwhash_scryptsalsa208sha256_str_verify(string str, Bytes passwd) returns void unless SodiumError
extern C _crypto_pwhash_scryptsalsa208sha256_str_needs_rehash(string str, int opslimit, int memlimit) returns int unless SodiumError
extern C _crypto_stream_salsa2012_keybytes() returns int
extern C _crypto_stream_salsa2012_noncebytes() returns int
extern C _crypto_stream_salsa2012_messagebytes_max() returns int
extern C _crypto_stream_salsa2012(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_salsa2012_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_salsa2012_keygen() returns Bytes unless SodiumError
extern C _crypto_stream_salsa208_keybytes() returns int
extern C _crypto_stream_salsa208_noncebytes() returns int
extern C _crypto_stream_salsa208_messagebytes_max() returns int
extern C _crypto_stream_salsa208(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_salsa208_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError
extern C _crypto_stream_salsa208_keygen() returns Bytes unless SodiumError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error SodiumError(int code, string message)

/** A zeroed `crypto_aead_aes256gcm_state`. */
crypto_aead_aes256gcm_state_new() returns own crypto_aead_aes256gcm_state unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_state_new()

/** A zeroed `crypto_hash_sha512_state`. */
crypto_hash_sha512_state_new() returns own crypto_hash_sha512_state unless SodiumError:
    unsafe:
        return _crypto_hash_sha512_state_new()

/** A zeroed `crypto_auth_hmacsha512_state`. */
crypto_auth_hmacsha512_state_new() returns own crypto_auth_hmacsha512_state unless SodiumError:
    unsafe:
        return _crypto_auth_hmacsha512_state_new()

/** A zeroed `crypto_hash_sha256_state`. */
crypto_hash_sha256_state_new() returns own crypto_hash_sha256_state unless SodiumError:
    unsafe:
        return _crypto_hash_sha256_state_new()

/** A zeroed `crypto_auth_hmacsha256_state`. */
crypto_auth_hmacsha256_state_new() returns own crypto_auth_hmacsha256_state unless SodiumError:
    unsafe:
        return _crypto_auth_hmacsha256_state_new()

/** A zeroed `crypto_generichash_blake2b_state`. */
crypto_generichash_blake2b_state_new() returns own crypto_generichash_blake2b_state unless SodiumError:
    unsafe:
        return _crypto_generichash_blake2b_state_new()

/** A zeroed `crypto_onetimeauth_poly1305_state`. */
crypto_onetimeauth_poly1305_state_new() returns own crypto_onetimeauth_poly1305_state unless SodiumError:
    unsafe:
        return _crypto_onetimeauth_poly1305_state_new()

/** A zeroed `crypto_secretstream_xchacha20poly1305_state`. */
crypto_secretstream_xchacha20poly1305_state_new() returns own crypto_secretstream_xchacha20poly1305_state unless SodiumError:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_state_new()

/** A zeroed `crypto_sign_ed25519ph_state`. */
crypto_sign_ed25519ph_state_new() returns own crypto_sign_ed25519ph_state unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519ph_state_new()

/** `const char *sodium_version_string(void)` */
sodium_version_string() returns string unless SodiumError:
    unsafe:
        return _sodium_version_string()

/** `int sodium_library_version_major(void)` */
sodium_library_version_major() returns int:
    unsafe:
        return _sodium_library_version_major()

/** `int sodium_library_version_minor(void)` */
sodium_library_version_minor() returns int:
    unsafe:
        return _sodium_library_version_minor()

/** `int sodium_library_minimal(void)` */
sodium_library_minimal() returns int:
    unsafe:
        return _sodium_library_minimal()

/** `int sodium_init(void)` */
sodium_init() returns int:
    unsafe:
        return _sodium_init()

/** `int crypto_aead_aes256gcm_is_available(void)` */
crypto_aead_aes256gcm_is_available() returns int:
    unsafe:
        return _crypto_aead_aes256gcm_is_available()

/** `size_t crypto_aead_aes256gcm_keybytes(void)` */
crypto_aead_aes256gcm_keybytes() returns int:
    unsafe:
        return _crypto_aead_aes256gcm_keybytes()

/** `size_t crypto_aead_aes256gcm_nsecbytes(void)` */
crypto_aead_aes256gcm_nsecbytes() returns int:
    unsafe:
        return _crypto_aead_aes256gcm_nsecbytes()

/** `size_t crypto_aead_aes256gcm_npubbytes(void)` */
crypto_aead_aes256gcm_npubbytes() returns int:
    unsafe:
        return _crypto_aead_aes256gcm_npubbytes()

/** `size_t crypto_aead_aes256gcm_abytes(void)` */
crypto_aead_aes256gcm_abytes() returns int:
    unsafe:
        return _crypto_aead_aes256gcm_abytes()

/** `size_t crypto_aead_aes256gcm_messagebytes_max(void)` */
crypto_aead_aes256gcm_messagebytes_max() returns int:
    unsafe:
        return _crypto_aead_aes256gcm_messagebytes_max()

/** `size_t crypto_aead_aes256gcm_statebytes(void)` */
crypto_aead_aes256gcm_statebytes() returns int:
    unsafe:
        return _crypto_aead_aes256gcm_statebytes()

/** `int crypto_aead_aes256gcm_encrypt(unsigned char *c, unsigned long long *clen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_aes256gcm_encrypt(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_encrypt(m, ad, npub, k)

/** `int crypto_aead_aes256gcm_decrypt(unsigned char *m, unsigned long long *mlen_p, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_aes256gcm_decrypt(Bytes c, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_decrypt(c, ad, npub, k)

/** `int crypto_aead_aes256gcm_encrypt_detached(unsigned char *c, unsigned char *mac, unsigned long long *maclen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_aes256gcm_encrypt_detached(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns crypto_aead_aes256gcm_encrypt_detached_result unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_encrypt_detached(m, ad, npub, k)

/** `int crypto_aead_aes256gcm_decrypt_detached(unsigned char *m, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *mac, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_aes256gcm_decrypt_detached(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_decrypt_detached(c, mac, ad, npub, k)

/** `int crypto_aead_aes256gcm_beforenm(crypto_aead_aes256gcm_state *ctx_, const unsigned char *k)` */
crypto_aead_aes256gcm_beforenm(borrow crypto_aead_aes256gcm_state ctx_, Bytes k) unless SodiumError changes ctx_:
    unsafe:
        _crypto_aead_aes256gcm_beforenm(ctx_, k)

/** `int crypto_aead_aes256gcm_encrypt_afternm(unsigned char *c, unsigned long long *clen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const crypto_aead_aes256gcm_state *ctx_)` */
crypto_aead_aes256gcm_encrypt_afternm(Bytes m, optional Bytes ad, Bytes npub, crypto_aead_aes256gcm_state ctx_) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_encrypt_afternm(m, ad, npub, ctx_)

/** `int crypto_aead_aes256gcm_decrypt_afternm(unsigned char *m, unsigned long long *mlen_p, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const crypto_aead_aes256gcm_state *ctx_)` */
crypto_aead_aes256gcm_decrypt_afternm(Bytes c, optional Bytes ad, Bytes npub, crypto_aead_aes256gcm_state ctx_) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_decrypt_afternm(c, ad, npub, ctx_)

/** `int crypto_aead_aes256gcm_encrypt_detached_afternm(unsigned char *c, unsigned char *mac, unsigned long long *maclen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const crypto_aead_aes256gcm_state *ctx_)` */
crypto_aead_aes256gcm_encrypt_detached_afternm(Bytes m, optional Bytes ad, Bytes npub, crypto_aead_aes256gcm_state ctx_) returns crypto_aead_aes256gcm_encrypt_detached_afternm_result unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_encrypt_detached_afternm(m, ad, npub, ctx_)

/** `int crypto_aead_aes256gcm_decrypt_detached_afternm(unsigned char *m, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *mac, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const crypto_aead_aes256gcm_state *ctx_)` */
crypto_aead_aes256gcm_decrypt_detached_afternm(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, crypto_aead_aes256gcm_state ctx_) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_decrypt_detached_afternm(c, mac, ad, npub, ctx_)

/** `void crypto_aead_aes256gcm_keygen(unsigned char k[32])` */
crypto_aead_aes256gcm_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_aes256gcm_keygen()

/** `size_t crypto_aead_chacha20poly1305_ietf_keybytes(void)` */
crypto_aead_chacha20poly1305_ietf_keybytes() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_keybytes()

/** `size_t crypto_aead_chacha20poly1305_ietf_nsecbytes(void)` */
crypto_aead_chacha20poly1305_ietf_nsecbytes() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_nsecbytes()

/** `size_t crypto_aead_chacha20poly1305_ietf_npubbytes(void)` */
crypto_aead_chacha20poly1305_ietf_npubbytes() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_npubbytes()

/** `size_t crypto_aead_chacha20poly1305_ietf_abytes(void)` */
crypto_aead_chacha20poly1305_ietf_abytes() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_abytes()

/** `size_t crypto_aead_chacha20poly1305_ietf_messagebytes_max(void)` */
crypto_aead_chacha20poly1305_ietf_messagebytes_max() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_messagebytes_max()

/** `int crypto_aead_chacha20poly1305_ietf_encrypt(unsigned char *c, unsigned long long *clen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_chacha20poly1305_ietf_encrypt(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_encrypt(m, ad, npub, k)

/** `int crypto_aead_chacha20poly1305_ietf_decrypt(unsigned char *m, unsigned long long *mlen_p, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_chacha20poly1305_ietf_decrypt(Bytes c, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_decrypt(c, ad, npub, k)

/** `int crypto_aead_chacha20poly1305_ietf_encrypt_detached(unsigned char *c, unsigned char *mac, unsigned long long *maclen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_chacha20poly1305_ietf_encrypt_detached(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns crypto_aead_chacha20poly1305_ietf_encrypt_detached_result unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_encrypt_detached(m, ad, npub, k)

/** `int crypto_aead_chacha20poly1305_ietf_decrypt_detached(unsigned char *m, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *mac, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_chacha20poly1305_ietf_decrypt_detached(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_decrypt_detached(c, mac, ad, npub, k)

/** `void crypto_aead_chacha20poly1305_ietf_keygen(unsigned char k[32])` */
crypto_aead_chacha20poly1305_ietf_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_ietf_keygen()

/** `size_t crypto_aead_chacha20poly1305_keybytes(void)` */
crypto_aead_chacha20poly1305_keybytes() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_keybytes()

/** `size_t crypto_aead_chacha20poly1305_nsecbytes(void)` */
crypto_aead_chacha20poly1305_nsecbytes() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_nsecbytes()

/** `size_t crypto_aead_chacha20poly1305_npubbytes(void)` */
crypto_aead_chacha20poly1305_npubbytes() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_npubbytes()

/** `size_t crypto_aead_chacha20poly1305_abytes(void)` */
crypto_aead_chacha20poly1305_abytes() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_abytes()

/** `size_t crypto_aead_chacha20poly1305_messagebytes_max(void)` */
crypto_aead_chacha20poly1305_messagebytes_max() returns int:
    unsafe:
        return _crypto_aead_chacha20poly1305_messagebytes_max()

/** `int crypto_aead_chacha20poly1305_encrypt(unsigned char *c, unsigned long long *clen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_chacha20poly1305_encrypt(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_encrypt(m, ad, npub, k)

/** `int crypto_aead_chacha20poly1305_decrypt(unsigned char *m, unsigned long long *mlen_p, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_chacha20poly1305_decrypt(Bytes c, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_decrypt(c, ad, npub, k)

/** `int crypto_aead_chacha20poly1305_encrypt_detached(unsigned char *c, unsigned char *mac, unsigned long long *maclen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_chacha20poly1305_encrypt_detached(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns crypto_aead_chacha20poly1305_encrypt_detached_result unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_encrypt_detached(m, ad, npub, k)

/** `int crypto_aead_chacha20poly1305_decrypt_detached(unsigned char *m, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *mac, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_chacha20poly1305_decrypt_detached(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_decrypt_detached(c, mac, ad, npub, k)

/** `void crypto_aead_chacha20poly1305_keygen(unsigned char k[32])` */
crypto_aead_chacha20poly1305_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_chacha20poly1305_keygen()

/** `size_t crypto_aead_xchacha20poly1305_ietf_keybytes(void)` */
crypto_aead_xchacha20poly1305_ietf_keybytes() returns int:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_keybytes()

/** `size_t crypto_aead_xchacha20poly1305_ietf_nsecbytes(void)` */
crypto_aead_xchacha20poly1305_ietf_nsecbytes() returns int:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_nsecbytes()

/** `size_t crypto_aead_xchacha20poly1305_ietf_npubbytes(void)` */
crypto_aead_xchacha20poly1305_ietf_npubbytes() returns int:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_npubbytes()

/** `size_t crypto_aead_xchacha20poly1305_ietf_abytes(void)` */
crypto_aead_xchacha20poly1305_ietf_abytes() returns int:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_abytes()

/** `size_t crypto_aead_xchacha20poly1305_ietf_messagebytes_max(void)` */
crypto_aead_xchacha20poly1305_ietf_messagebytes_max() returns int:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_messagebytes_max()

/** `int crypto_aead_xchacha20poly1305_ietf_encrypt(unsigned char *c, unsigned long long *clen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_xchacha20poly1305_ietf_encrypt(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_encrypt(m, ad, npub, k)

/** `int crypto_aead_xchacha20poly1305_ietf_decrypt(unsigned char *m, unsigned long long *mlen_p, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_xchacha20poly1305_ietf_decrypt(Bytes c, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_decrypt(c, ad, npub, k)

/** `int crypto_aead_xchacha20poly1305_ietf_encrypt_detached(unsigned char *c, unsigned char *mac, unsigned long long *maclen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, const unsigned char *nsec, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_xchacha20poly1305_ietf_encrypt_detached(Bytes m, optional Bytes ad, Bytes npub, Bytes k) returns crypto_aead_xchacha20poly1305_ietf_encrypt_detached_result unless SodiumError:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_encrypt_detached(m, ad, npub, k)

/** `int crypto_aead_xchacha20poly1305_ietf_decrypt_detached(unsigned char *m, unsigned char *nsec, const unsigned char *c, unsigned long long clen, const unsigned char *mac, const unsigned char *ad, unsigned long long adlen, const unsigned char *npub, const unsigned char *k)` */
crypto_aead_xchacha20poly1305_ietf_decrypt_detached(Bytes c, Bytes mac, optional Bytes ad, Bytes npub, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_decrypt_detached(c, mac, ad, npub, k)

/** `void crypto_aead_xchacha20poly1305_ietf_keygen(unsigned char k[32])` */
crypto_aead_xchacha20poly1305_ietf_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_aead_xchacha20poly1305_ietf_keygen()

/** `size_t crypto_hash_sha512_statebytes(void)` */
crypto_hash_sha512_statebytes() returns int:
    unsafe:
        return _crypto_hash_sha512_statebytes()

/** `size_t crypto_hash_sha512_bytes(void)` */
crypto_hash_sha512_bytes() returns int:
    unsafe:
        return _crypto_hash_sha512_bytes()

/** `int crypto_hash_sha512(unsigned char *out, const unsigned char *in, unsigned long long inlen)` */
crypto_hash_sha512(Bytes in_) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_hash_sha512(in_)

/** `int crypto_hash_sha512_init(crypto_hash_sha512_state *state)` */
crypto_hash_sha512_init(borrow crypto_hash_sha512_state state) unless SodiumError changes state:
    unsafe:
        _crypto_hash_sha512_init(state)

/** `int crypto_hash_sha512_update(crypto_hash_sha512_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_hash_sha512_update(borrow crypto_hash_sha512_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_hash_sha512_update(state, in_)

/** `int crypto_hash_sha512_final(crypto_hash_sha512_state *state, unsigned char *out)` */
crypto_hash_sha512_final(borrow crypto_hash_sha512_state state) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_hash_sha512_final(state)

/** `size_t crypto_auth_hmacsha512_bytes(void)` */
crypto_auth_hmacsha512_bytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha512_bytes()

/** `size_t crypto_auth_hmacsha512_keybytes(void)` */
crypto_auth_hmacsha512_keybytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha512_keybytes()

/** `int crypto_auth_hmacsha512(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_auth_hmacsha512(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_auth_hmacsha512(in_, k)

/** `int crypto_auth_hmacsha512_verify(const unsigned char *h, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_auth_hmacsha512_verify(Bytes h, Bytes in_, Bytes k) unless SodiumError:
    unsafe:
        _crypto_auth_hmacsha512_verify(h, in_, k)

/** `size_t crypto_auth_hmacsha512_statebytes(void)` */
crypto_auth_hmacsha512_statebytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha512_statebytes()

/** `int crypto_auth_hmacsha512_init(crypto_auth_hmacsha512_state *state, const unsigned char *key, size_t keylen)` */
crypto_auth_hmacsha512_init(borrow crypto_auth_hmacsha512_state state, Bytes key) unless SodiumError changes state:
    unsafe:
        _crypto_auth_hmacsha512_init(state, key)

/** `int crypto_auth_hmacsha512_update(crypto_auth_hmacsha512_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_auth_hmacsha512_update(borrow crypto_auth_hmacsha512_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_auth_hmacsha512_update(state, in_)

/** `int crypto_auth_hmacsha512_final(crypto_auth_hmacsha512_state *state, unsigned char *out)` */
crypto_auth_hmacsha512_final(borrow crypto_auth_hmacsha512_state state) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_auth_hmacsha512_final(state)

/** `void crypto_auth_hmacsha512_keygen(unsigned char k[32])` */
crypto_auth_hmacsha512_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_auth_hmacsha512_keygen()

/** `size_t crypto_auth_hmacsha512256_bytes(void)` */
crypto_auth_hmacsha512256_bytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha512256_bytes()

/** `size_t crypto_auth_hmacsha512256_keybytes(void)` */
crypto_auth_hmacsha512256_keybytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha512256_keybytes()

/** `int crypto_auth_hmacsha512256(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_auth_hmacsha512256(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_auth_hmacsha512256(in_, k)

/** `int crypto_auth_hmacsha512256_verify(const unsigned char *h, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_auth_hmacsha512256_verify(Bytes h, Bytes in_, Bytes k) unless SodiumError:
    unsafe:
        _crypto_auth_hmacsha512256_verify(h, in_, k)

/** `size_t crypto_auth_hmacsha512256_statebytes(void)` */
crypto_auth_hmacsha512256_statebytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha512256_statebytes()

/** `int crypto_auth_hmacsha512256_init(crypto_auth_hmacsha512256_state *state, const unsigned char *key, size_t keylen)` */
crypto_auth_hmacsha512256_init(borrow crypto_auth_hmacsha512_state state, Bytes key) unless SodiumError changes state:
    unsafe:
        _crypto_auth_hmacsha512256_init(state, key)

/** `int crypto_auth_hmacsha512256_update(crypto_auth_hmacsha512256_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_auth_hmacsha512256_update(borrow crypto_auth_hmacsha512_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_auth_hmacsha512256_update(state, in_)

/** `int crypto_auth_hmacsha512256_final(crypto_auth_hmacsha512256_state *state, unsigned char *out)` */
crypto_auth_hmacsha512256_final(borrow crypto_auth_hmacsha512_state state) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_auth_hmacsha512256_final(state)

/** `void crypto_auth_hmacsha512256_keygen(unsigned char k[32])` */
crypto_auth_hmacsha512256_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_auth_hmacsha512256_keygen()

/** `size_t crypto_auth_bytes(void)` */
crypto_auth_bytes() returns int:
    unsafe:
        return _crypto_auth_bytes()

/** `size_t crypto_auth_keybytes(void)` */
crypto_auth_keybytes() returns int:
    unsafe:
        return _crypto_auth_keybytes()

/** `const char *crypto_auth_primitive(void)` */
crypto_auth_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_auth_primitive()

/** `int crypto_auth(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_auth(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_auth(in_, k)

/** `int crypto_auth_verify(const unsigned char *h, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_auth_verify(Bytes h, Bytes in_, Bytes k) unless SodiumError:
    unsafe:
        _crypto_auth_verify(h, in_, k)

/** `void crypto_auth_keygen(unsigned char k[32])` */
crypto_auth_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_auth_keygen()

/** `size_t crypto_hash_sha256_statebytes(void)` */
crypto_hash_sha256_statebytes() returns int:
    unsafe:
        return _crypto_hash_sha256_statebytes()

/** `size_t crypto_hash_sha256_bytes(void)` */
crypto_hash_sha256_bytes() returns int:
    unsafe:
        return _crypto_hash_sha256_bytes()

/** `int crypto_hash_sha256(unsigned char *out, const unsigned char *in, unsigned long long inlen)` */
crypto_hash_sha256(Bytes in_) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_hash_sha256(in_)

/** `int crypto_hash_sha256_init(crypto_hash_sha256_state *state)` */
crypto_hash_sha256_init(borrow crypto_hash_sha256_state state) unless SodiumError changes state:
    unsafe:
        _crypto_hash_sha256_init(state)

/** `int crypto_hash_sha256_update(crypto_hash_sha256_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_hash_sha256_update(borrow crypto_hash_sha256_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_hash_sha256_update(state, in_)

/** `int crypto_hash_sha256_final(crypto_hash_sha256_state *state, unsigned char *out)` */
crypto_hash_sha256_final(borrow crypto_hash_sha256_state state) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_hash_sha256_final(state)

/** `size_t crypto_auth_hmacsha256_bytes(void)` */
crypto_auth_hmacsha256_bytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha256_bytes()

/** `size_t crypto_auth_hmacsha256_keybytes(void)` */
crypto_auth_hmacsha256_keybytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha256_keybytes()

/** `int crypto_auth_hmacsha256(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_auth_hmacsha256(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_auth_hmacsha256(in_, k)

/** `int crypto_auth_hmacsha256_verify(const unsigned char *h, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_auth_hmacsha256_verify(Bytes h, Bytes in_, Bytes k) unless SodiumError:
    unsafe:
        _crypto_auth_hmacsha256_verify(h, in_, k)

/** `size_t crypto_auth_hmacsha256_statebytes(void)` */
crypto_auth_hmacsha256_statebytes() returns int:
    unsafe:
        return _crypto_auth_hmacsha256_statebytes()

/** `int crypto_auth_hmacsha256_init(crypto_auth_hmacsha256_state *state, const unsigned char *key, size_t keylen)` */
crypto_auth_hmacsha256_init(borrow crypto_auth_hmacsha256_state state, Bytes key) unless SodiumError changes state:
    unsafe:
        _crypto_auth_hmacsha256_init(state, key)

/** `int crypto_auth_hmacsha256_update(crypto_auth_hmacsha256_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_auth_hmacsha256_update(borrow crypto_auth_hmacsha256_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_auth_hmacsha256_update(state, in_)

/** `int crypto_auth_hmacsha256_final(crypto_auth_hmacsha256_state *state, unsigned char *out)` */
crypto_auth_hmacsha256_final(borrow crypto_auth_hmacsha256_state state) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_auth_hmacsha256_final(state)

/** `void crypto_auth_hmacsha256_keygen(unsigned char k[32])` */
crypto_auth_hmacsha256_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_auth_hmacsha256_keygen()

/** `size_t crypto_stream_xsalsa20_keybytes(void)` */
crypto_stream_xsalsa20_keybytes() returns int:
    unsafe:
        return _crypto_stream_xsalsa20_keybytes()

/** `size_t crypto_stream_xsalsa20_noncebytes(void)` */
crypto_stream_xsalsa20_noncebytes() returns int:
    unsafe:
        return _crypto_stream_xsalsa20_noncebytes()

/** `size_t crypto_stream_xsalsa20_messagebytes_max(void)` */
crypto_stream_xsalsa20_messagebytes_max() returns int:
    unsafe:
        return _crypto_stream_xsalsa20_messagebytes_max()

/** `int crypto_stream_xsalsa20(unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_xsalsa20(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xsalsa20(clen, n, k)

/** `int crypto_stream_xsalsa20_xor(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_xsalsa20_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xsalsa20_xor(m, n, k)

/** `int crypto_stream_xsalsa20_xor_ic(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, uint64_t ic, const unsigned char *k)` */
crypto_stream_xsalsa20_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xsalsa20_xor_ic(m, n, ic, k)

/** `void crypto_stream_xsalsa20_keygen(unsigned char k[32])` */
crypto_stream_xsalsa20_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xsalsa20_keygen()

/** `size_t crypto_box_curve25519xsalsa20poly1305_seedbytes(void)` */
crypto_box_curve25519xsalsa20poly1305_seedbytes() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_seedbytes()

/** `size_t crypto_box_curve25519xsalsa20poly1305_publickeybytes(void)` */
crypto_box_curve25519xsalsa20poly1305_publickeybytes() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_publickeybytes()

/** `size_t crypto_box_curve25519xsalsa20poly1305_secretkeybytes(void)` */
crypto_box_curve25519xsalsa20poly1305_secretkeybytes() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_secretkeybytes()

/** `size_t crypto_box_curve25519xsalsa20poly1305_beforenmbytes(void)` */
crypto_box_curve25519xsalsa20poly1305_beforenmbytes() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_beforenmbytes()

/** `size_t crypto_box_curve25519xsalsa20poly1305_noncebytes(void)` */
crypto_box_curve25519xsalsa20poly1305_noncebytes() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_noncebytes()

/** `size_t crypto_box_curve25519xsalsa20poly1305_macbytes(void)` */
crypto_box_curve25519xsalsa20poly1305_macbytes() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_macbytes()

/** `size_t crypto_box_curve25519xsalsa20poly1305_messagebytes_max(void)` */
crypto_box_curve25519xsalsa20poly1305_messagebytes_max() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_messagebytes_max()

/** `int crypto_box_curve25519xsalsa20poly1305_seed_keypair(unsigned char *pk, unsigned char *sk, const unsigned char *seed)` */
crypto_box_curve25519xsalsa20poly1305_seed_keypair(Bytes seed) returns crypto_box_curve25519xsalsa20poly1305_seed_keypair_result unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_seed_keypair(seed)

/** `int crypto_box_curve25519xsalsa20poly1305_keypair(unsigned char *pk, unsigned char *sk)` */
crypto_box_curve25519xsalsa20poly1305_keypair() returns crypto_box_curve25519xsalsa20poly1305_keypair_result unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_keypair()

/** `int crypto_box_curve25519xsalsa20poly1305_beforenm(unsigned char *k, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xsalsa20poly1305_beforenm(Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_beforenm(pk, sk)

/** `size_t crypto_box_curve25519xsalsa20poly1305_boxzerobytes(void)` */
crypto_box_curve25519xsalsa20poly1305_boxzerobytes() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_boxzerobytes()

/** `size_t crypto_box_curve25519xsalsa20poly1305_zerobytes(void)` */
crypto_box_curve25519xsalsa20poly1305_zerobytes() returns int:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_zerobytes()

/** `int crypto_box_curve25519xsalsa20poly1305(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xsalsa20poly1305(Bytes m, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305(m, n, pk, sk)

/** `int crypto_box_curve25519xsalsa20poly1305_open(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xsalsa20poly1305_open(Bytes c, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_open(c, n, pk, sk)

/** `int crypto_box_curve25519xsalsa20poly1305_afternm(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_box_curve25519xsalsa20poly1305_afternm(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_afternm(m, n, k)

/** `int crypto_box_curve25519xsalsa20poly1305_open_afternm(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_box_curve25519xsalsa20poly1305_open_afternm(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xsalsa20poly1305_open_afternm(c, n, k)

/** `size_t crypto_box_seedbytes(void)` */
crypto_box_seedbytes() returns int:
    unsafe:
        return _crypto_box_seedbytes()

/** `size_t crypto_box_publickeybytes(void)` */
crypto_box_publickeybytes() returns int:
    unsafe:
        return _crypto_box_publickeybytes()

/** `size_t crypto_box_secretkeybytes(void)` */
crypto_box_secretkeybytes() returns int:
    unsafe:
        return _crypto_box_secretkeybytes()

/** `size_t crypto_box_noncebytes(void)` */
crypto_box_noncebytes() returns int:
    unsafe:
        return _crypto_box_noncebytes()

/** `size_t crypto_box_macbytes(void)` */
crypto_box_macbytes() returns int:
    unsafe:
        return _crypto_box_macbytes()

/** `size_t crypto_box_messagebytes_max(void)` */
crypto_box_messagebytes_max() returns int:
    unsafe:
        return _crypto_box_messagebytes_max()

/** `const char *crypto_box_primitive(void)` */
crypto_box_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_box_primitive()

/** `int crypto_box_seed_keypair(unsigned char *pk, unsigned char *sk, const unsigned char *seed)` */
crypto_box_seed_keypair(Bytes seed) returns crypto_box_seed_keypair_result unless SodiumError:
    unsafe:
        return _crypto_box_seed_keypair(seed)

/** `int crypto_box_keypair(unsigned char *pk, unsigned char *sk)` */
crypto_box_keypair() returns crypto_box_keypair_result unless SodiumError:
    unsafe:
        return _crypto_box_keypair()

/** `int crypto_box_easy(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_easy(Bytes m, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_easy(m, n, pk, sk)

/** `int crypto_box_open_easy(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_open_easy(Bytes c, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_open_easy(c, n, pk, sk)

/** `int crypto_box_detached(unsigned char *c, unsigned char *mac, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_detached(Bytes m, Bytes n, Bytes pk, Bytes sk) returns crypto_box_detached_result unless SodiumError:
    unsafe:
        return _crypto_box_detached(m, n, pk, sk)

/** `int crypto_box_open_detached(unsigned char *m, const unsigned char *c, const unsigned char *mac, unsigned long long clen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_open_detached(Bytes c, Bytes mac, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_open_detached(c, mac, n, pk, sk)

/** `size_t crypto_box_beforenmbytes(void)` */
crypto_box_beforenmbytes() returns int:
    unsafe:
        return _crypto_box_beforenmbytes()

/** `int crypto_box_beforenm(unsigned char *k, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_beforenm(Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_beforenm(pk, sk)

/** `int crypto_box_easy_afternm(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_box_easy_afternm(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_easy_afternm(m, n, k)

/** `int crypto_box_open_easy_afternm(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_box_open_easy_afternm(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_open_easy_afternm(c, n, k)

/** `int crypto_box_detached_afternm(unsigned char *c, unsigned char *mac, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_box_detached_afternm(Bytes m, Bytes n, Bytes k) returns crypto_box_detached_afternm_result unless SodiumError:
    unsafe:
        return _crypto_box_detached_afternm(m, n, k)

/** `int crypto_box_open_detached_afternm(unsigned char *m, const unsigned char *c, const unsigned char *mac, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_box_open_detached_afternm(Bytes c, Bytes mac, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_open_detached_afternm(c, mac, n, k)

/** `size_t crypto_box_sealbytes(void)` */
crypto_box_sealbytes() returns int:
    unsafe:
        return _crypto_box_sealbytes()

/** `int crypto_box_seal(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *pk)` */
crypto_box_seal(Bytes m, Bytes pk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_seal(m, pk)

/** `int crypto_box_seal_open(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_seal_open(Bytes c, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_seal_open(c, pk, sk)

/** `size_t crypto_box_zerobytes(void)` */
crypto_box_zerobytes() returns int:
    unsafe:
        return _crypto_box_zerobytes()

/** `size_t crypto_box_boxzerobytes(void)` */
crypto_box_boxzerobytes() returns int:
    unsafe:
        return _crypto_box_boxzerobytes()

/** `int crypto_box(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box(Bytes m, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box(m, n, pk, sk)

/** `int crypto_box_open(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_open(Bytes c, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_open(c, n, pk, sk)

/** `int crypto_box_afternm(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_box_afternm(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_afternm(m, n, k)

/** `int crypto_box_open_afternm(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_box_open_afternm(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_open_afternm(c, n, k)

/** `size_t crypto_core_hsalsa20_outputbytes(void)` */
crypto_core_hsalsa20_outputbytes() returns int:
    unsafe:
        return _crypto_core_hsalsa20_outputbytes()

/** `size_t crypto_core_hsalsa20_inputbytes(void)` */
crypto_core_hsalsa20_inputbytes() returns int:
    unsafe:
        return _crypto_core_hsalsa20_inputbytes()

/** `size_t crypto_core_hsalsa20_keybytes(void)` */
crypto_core_hsalsa20_keybytes() returns int:
    unsafe:
        return _crypto_core_hsalsa20_keybytes()

/** `size_t crypto_core_hsalsa20_constbytes(void)` */
crypto_core_hsalsa20_constbytes() returns int:
    unsafe:
        return _crypto_core_hsalsa20_constbytes()

/** `int crypto_core_hsalsa20(unsigned char *out, const unsigned char *in, const unsigned char *k, const unsigned char *c)` */
crypto_core_hsalsa20(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_hsalsa20(in_, k, c)

/** `size_t crypto_core_hchacha20_outputbytes(void)` */
crypto_core_hchacha20_outputbytes() returns int:
    unsafe:
        return _crypto_core_hchacha20_outputbytes()

/** `size_t crypto_core_hchacha20_inputbytes(void)` */
crypto_core_hchacha20_inputbytes() returns int:
    unsafe:
        return _crypto_core_hchacha20_inputbytes()

/** `size_t crypto_core_hchacha20_keybytes(void)` */
crypto_core_hchacha20_keybytes() returns int:
    unsafe:
        return _crypto_core_hchacha20_keybytes()

/** `size_t crypto_core_hchacha20_constbytes(void)` */
crypto_core_hchacha20_constbytes() returns int:
    unsafe:
        return _crypto_core_hchacha20_constbytes()

/** `int crypto_core_hchacha20(unsigned char *out, const unsigned char *in, const unsigned char *k, const unsigned char *c)` */
crypto_core_hchacha20(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_hchacha20(in_, k, c)

/** `size_t crypto_core_salsa20_outputbytes(void)` */
crypto_core_salsa20_outputbytes() returns int:
    unsafe:
        return _crypto_core_salsa20_outputbytes()

/** `size_t crypto_core_salsa20_inputbytes(void)` */
crypto_core_salsa20_inputbytes() returns int:
    unsafe:
        return _crypto_core_salsa20_inputbytes()

/** `size_t crypto_core_salsa20_keybytes(void)` */
crypto_core_salsa20_keybytes() returns int:
    unsafe:
        return _crypto_core_salsa20_keybytes()

/** `size_t crypto_core_salsa20_constbytes(void)` */
crypto_core_salsa20_constbytes() returns int:
    unsafe:
        return _crypto_core_salsa20_constbytes()

/** `int crypto_core_salsa20(unsigned char *out, const unsigned char *in, const unsigned char *k, const unsigned char *c)` */
crypto_core_salsa20(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_salsa20(in_, k, c)

/** `size_t crypto_core_salsa2012_outputbytes(void)` */
crypto_core_salsa2012_outputbytes() returns int:
    unsafe:
        return _crypto_core_salsa2012_outputbytes()

/** `size_t crypto_core_salsa2012_inputbytes(void)` */
crypto_core_salsa2012_inputbytes() returns int:
    unsafe:
        return _crypto_core_salsa2012_inputbytes()

/** `size_t crypto_core_salsa2012_keybytes(void)` */
crypto_core_salsa2012_keybytes() returns int:
    unsafe:
        return _crypto_core_salsa2012_keybytes()

/** `size_t crypto_core_salsa2012_constbytes(void)` */
crypto_core_salsa2012_constbytes() returns int:
    unsafe:
        return _crypto_core_salsa2012_constbytes()

/** `int crypto_core_salsa2012(unsigned char *out, const unsigned char *in, const unsigned char *k, const unsigned char *c)` */
crypto_core_salsa2012(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_salsa2012(in_, k, c)

/** `size_t crypto_core_salsa208_outputbytes(void)` */
crypto_core_salsa208_outputbytes() returns int:
    unsafe:
        return _crypto_core_salsa208_outputbytes()

/** `size_t crypto_core_salsa208_inputbytes(void)` */
crypto_core_salsa208_inputbytes() returns int:
    unsafe:
        return _crypto_core_salsa208_inputbytes()

/** `size_t crypto_core_salsa208_keybytes(void)` */
crypto_core_salsa208_keybytes() returns int:
    unsafe:
        return _crypto_core_salsa208_keybytes()

/** `size_t crypto_core_salsa208_constbytes(void)` */
crypto_core_salsa208_constbytes() returns int:
    unsafe:
        return _crypto_core_salsa208_constbytes()

/** `int crypto_core_salsa208(unsigned char *out, const unsigned char *in, const unsigned char *k, const unsigned char *c)` */
crypto_core_salsa208(Bytes in_, Bytes k, optional Bytes c) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_salsa208(in_, k, c)

/** `size_t crypto_generichash_blake2b_bytes_min(void)` */
crypto_generichash_blake2b_bytes_min() returns int:
    unsafe:
        return _crypto_generichash_blake2b_bytes_min()

/** `size_t crypto_generichash_blake2b_bytes_max(void)` */
crypto_generichash_blake2b_bytes_max() returns int:
    unsafe:
        return _crypto_generichash_blake2b_bytes_max()

/** `size_t crypto_generichash_blake2b_bytes(void)` */
crypto_generichash_blake2b_bytes() returns int:
    unsafe:
        return _crypto_generichash_blake2b_bytes()

/** `size_t crypto_generichash_blake2b_keybytes_min(void)` */
crypto_generichash_blake2b_keybytes_min() returns int:
    unsafe:
        return _crypto_generichash_blake2b_keybytes_min()

/** `size_t crypto_generichash_blake2b_keybytes_max(void)` */
crypto_generichash_blake2b_keybytes_max() returns int:
    unsafe:
        return _crypto_generichash_blake2b_keybytes_max()

/** `size_t crypto_generichash_blake2b_keybytes(void)` */
crypto_generichash_blake2b_keybytes() returns int:
    unsafe:
        return _crypto_generichash_blake2b_keybytes()

/** `size_t crypto_generichash_blake2b_saltbytes(void)` */
crypto_generichash_blake2b_saltbytes() returns int:
    unsafe:
        return _crypto_generichash_blake2b_saltbytes()

/** `size_t crypto_generichash_blake2b_personalbytes(void)` */
crypto_generichash_blake2b_personalbytes() returns int:
    unsafe:
        return _crypto_generichash_blake2b_personalbytes()

/** `size_t crypto_generichash_blake2b_statebytes(void)` */
crypto_generichash_blake2b_statebytes() returns int:
    unsafe:
        return _crypto_generichash_blake2b_statebytes()

/** `int crypto_generichash_blake2b(unsigned char *out, size_t outlen, const unsigned char *in, unsigned long long inlen, const unsigned char *key, size_t keylen)` */
crypto_generichash_blake2b(int outlen, Bytes in_, optional Bytes key) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_generichash_blake2b(outlen, in_, key)

/** `int crypto_generichash_blake2b_salt_personal(unsigned char *out, size_t outlen, const unsigned char *in, unsigned long long inlen, const unsigned char *key, size_t keylen, const unsigned char *salt, const unsigned char *personal)` */
crypto_generichash_blake2b_salt_personal(int outlen, Bytes in_, optional Bytes key, Bytes salt, Bytes personal) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_generichash_blake2b_salt_personal(outlen, in_, key, salt, personal)

/** `int crypto_generichash_blake2b_init(crypto_generichash_blake2b_state *state, const unsigned char *key, const size_t keylen, const size_t outlen)` */
crypto_generichash_blake2b_init(borrow crypto_generichash_blake2b_state state, optional Bytes key, int outlen) unless SodiumError changes state:
    unsafe:
        _crypto_generichash_blake2b_init(state, key, outlen)

/** `int crypto_generichash_blake2b_init_salt_personal(crypto_generichash_blake2b_state *state, const unsigned char *key, const size_t keylen, const size_t outlen, const unsigned char *salt, const unsigned char *personal)` */
crypto_generichash_blake2b_init_salt_personal(borrow crypto_generichash_blake2b_state state, optional Bytes key, int outlen, Bytes salt, Bytes personal) unless SodiumError changes state:
    unsafe:
        _crypto_generichash_blake2b_init_salt_personal(state, key, outlen, salt, personal)

/** `int crypto_generichash_blake2b_update(crypto_generichash_blake2b_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_generichash_blake2b_update(borrow crypto_generichash_blake2b_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_generichash_blake2b_update(state, in_)

/** `int crypto_generichash_blake2b_final(crypto_generichash_blake2b_state *state, unsigned char *out, const size_t outlen)` */
crypto_generichash_blake2b_final(borrow crypto_generichash_blake2b_state state, int outlen) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_generichash_blake2b_final(state, outlen)

/** `void crypto_generichash_blake2b_keygen(unsigned char k[32])` */
crypto_generichash_blake2b_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_generichash_blake2b_keygen()

/** `size_t crypto_generichash_bytes_min(void)` */
crypto_generichash_bytes_min() returns int:
    unsafe:
        return _crypto_generichash_bytes_min()

/** `size_t crypto_generichash_bytes_max(void)` */
crypto_generichash_bytes_max() returns int:
    unsafe:
        return _crypto_generichash_bytes_max()

/** `size_t crypto_generichash_bytes(void)` */
crypto_generichash_bytes() returns int:
    unsafe:
        return _crypto_generichash_bytes()

/** `size_t crypto_generichash_keybytes_min(void)` */
crypto_generichash_keybytes_min() returns int:
    unsafe:
        return _crypto_generichash_keybytes_min()

/** `size_t crypto_generichash_keybytes_max(void)` */
crypto_generichash_keybytes_max() returns int:
    unsafe:
        return _crypto_generichash_keybytes_max()

/** `size_t crypto_generichash_keybytes(void)` */
crypto_generichash_keybytes() returns int:
    unsafe:
        return _crypto_generichash_keybytes()

/** `const char *crypto_generichash_primitive(void)` */
crypto_generichash_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_generichash_primitive()

/** `size_t crypto_generichash_statebytes(void)` */
crypto_generichash_statebytes() returns int:
    unsafe:
        return _crypto_generichash_statebytes()

/** `int crypto_generichash(unsigned char *out, size_t outlen, const unsigned char *in, unsigned long long inlen, const unsigned char *key, size_t keylen)` */
crypto_generichash(int outlen, Bytes in_, optional Bytes key) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_generichash(outlen, in_, key)

/** `int crypto_generichash_init(crypto_generichash_state *state, const unsigned char *key, const size_t keylen, const size_t outlen)` */
crypto_generichash_init(borrow crypto_generichash_blake2b_state state, optional Bytes key, int outlen) unless SodiumError changes state:
    unsafe:
        _crypto_generichash_init(state, key, outlen)

/** `int crypto_generichash_update(crypto_generichash_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_generichash_update(borrow crypto_generichash_blake2b_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_generichash_update(state, in_)

/** `int crypto_generichash_final(crypto_generichash_state *state, unsigned char *out, const size_t outlen)` */
crypto_generichash_final(borrow crypto_generichash_blake2b_state state, int outlen) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_generichash_final(state, outlen)

/** `void crypto_generichash_keygen(unsigned char k[32])` */
crypto_generichash_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_generichash_keygen()

/** `size_t crypto_hash_bytes(void)` */
crypto_hash_bytes() returns int:
    unsafe:
        return _crypto_hash_bytes()

/** `int crypto_hash(unsigned char *out, const unsigned char *in, unsigned long long inlen)` */
crypto_hash(Bytes in_) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_hash(in_)

/** `const char *crypto_hash_primitive(void)` */
crypto_hash_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_hash_primitive()

/** `size_t crypto_kdf_blake2b_bytes_min(void)` */
crypto_kdf_blake2b_bytes_min() returns int:
    unsafe:
        return _crypto_kdf_blake2b_bytes_min()

/** `size_t crypto_kdf_blake2b_bytes_max(void)` */
crypto_kdf_blake2b_bytes_max() returns int:
    unsafe:
        return _crypto_kdf_blake2b_bytes_max()

/** `size_t crypto_kdf_blake2b_contextbytes(void)` */
crypto_kdf_blake2b_contextbytes() returns int:
    unsafe:
        return _crypto_kdf_blake2b_contextbytes()

/** `size_t crypto_kdf_blake2b_keybytes(void)` */
crypto_kdf_blake2b_keybytes() returns int:
    unsafe:
        return _crypto_kdf_blake2b_keybytes()

/** `int crypto_kdf_blake2b_derive_from_key(unsigned char *subkey, size_t subkey_len, uint64_t subkey_id, const char ctx[8], const unsigned char key[32])` */
crypto_kdf_blake2b_derive_from_key(int subkey_len, int subkey_id, Bytes ctx, Bytes key) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_kdf_blake2b_derive_from_key(subkey_len, subkey_id, ctx, key)

/** `size_t crypto_kdf_bytes_min(void)` */
crypto_kdf_bytes_min() returns int:
    unsafe:
        return _crypto_kdf_bytes_min()

/** `size_t crypto_kdf_bytes_max(void)` */
crypto_kdf_bytes_max() returns int:
    unsafe:
        return _crypto_kdf_bytes_max()

/** `size_t crypto_kdf_contextbytes(void)` */
crypto_kdf_contextbytes() returns int:
    unsafe:
        return _crypto_kdf_contextbytes()

/** `size_t crypto_kdf_keybytes(void)` */
crypto_kdf_keybytes() returns int:
    unsafe:
        return _crypto_kdf_keybytes()

/** `const char *crypto_kdf_primitive(void)` */
crypto_kdf_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_kdf_primitive()

/** `int crypto_kdf_derive_from_key(unsigned char *subkey, size_t subkey_len, uint64_t subkey_id, const char ctx[8], const unsigned char key[32])` */
crypto_kdf_derive_from_key(int subkey_len, int subkey_id, Bytes ctx, Bytes key) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_kdf_derive_from_key(subkey_len, subkey_id, ctx, key)

/** `void crypto_kdf_keygen(unsigned char k[32])` */
crypto_kdf_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_kdf_keygen()

/** `size_t crypto_kx_publickeybytes(void)` */
crypto_kx_publickeybytes() returns int:
    unsafe:
        return _crypto_kx_publickeybytes()

/** `size_t crypto_kx_secretkeybytes(void)` */
crypto_kx_secretkeybytes() returns int:
    unsafe:
        return _crypto_kx_secretkeybytes()

/** `size_t crypto_kx_seedbytes(void)` */
crypto_kx_seedbytes() returns int:
    unsafe:
        return _crypto_kx_seedbytes()

/** `size_t crypto_kx_sessionkeybytes(void)` */
crypto_kx_sessionkeybytes() returns int:
    unsafe:
        return _crypto_kx_sessionkeybytes()

/** `const char *crypto_kx_primitive(void)` */
crypto_kx_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_kx_primitive()

/** `int crypto_kx_seed_keypair(unsigned char pk[32], unsigned char sk[32], const unsigned char seed[32])` */
crypto_kx_seed_keypair(Bytes seed) returns crypto_kx_seed_keypair_result unless SodiumError:
    unsafe:
        return _crypto_kx_seed_keypair(seed)

/** `int crypto_kx_keypair(unsigned char pk[32], unsigned char sk[32])` */
crypto_kx_keypair() returns crypto_kx_keypair_result unless SodiumError:
    unsafe:
        return _crypto_kx_keypair()

/** `int crypto_kx_client_session_keys(unsigned char rx[32], unsigned char tx[32], const unsigned char client_pk[32], const unsigned char client_sk[32], const unsigned char server_pk[32])` */
crypto_kx_client_session_keys(Bytes client_pk, Bytes client_sk, Bytes server_pk) returns crypto_kx_client_session_keys_result unless SodiumError:
    unsafe:
        return _crypto_kx_client_session_keys(client_pk, client_sk, server_pk)

/** `int crypto_kx_server_session_keys(unsigned char rx[32], unsigned char tx[32], const unsigned char server_pk[32], const unsigned char server_sk[32], const unsigned char client_pk[32])` */
crypto_kx_server_session_keys(Bytes server_pk, Bytes server_sk, Bytes client_pk) returns crypto_kx_server_session_keys_result unless SodiumError:
    unsafe:
        return _crypto_kx_server_session_keys(server_pk, server_sk, client_pk)

/** `size_t crypto_onetimeauth_poly1305_statebytes(void)` */
crypto_onetimeauth_poly1305_statebytes() returns int:
    unsafe:
        return _crypto_onetimeauth_poly1305_statebytes()

/** `size_t crypto_onetimeauth_poly1305_bytes(void)` */
crypto_onetimeauth_poly1305_bytes() returns int:
    unsafe:
        return _crypto_onetimeauth_poly1305_bytes()

/** `size_t crypto_onetimeauth_poly1305_keybytes(void)` */
crypto_onetimeauth_poly1305_keybytes() returns int:
    unsafe:
        return _crypto_onetimeauth_poly1305_keybytes()

/** `int crypto_onetimeauth_poly1305(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_onetimeauth_poly1305(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_onetimeauth_poly1305(in_, k)

/** `int crypto_onetimeauth_poly1305_verify(const unsigned char *h, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_onetimeauth_poly1305_verify(Bytes h, Bytes in_, Bytes k) unless SodiumError:
    unsafe:
        _crypto_onetimeauth_poly1305_verify(h, in_, k)

/** `int crypto_onetimeauth_poly1305_init(crypto_onetimeauth_poly1305_state *state, const unsigned char *key)` */
crypto_onetimeauth_poly1305_init(borrow crypto_onetimeauth_poly1305_state state, Bytes key) unless SodiumError changes state:
    unsafe:
        _crypto_onetimeauth_poly1305_init(state, key)

/** `int crypto_onetimeauth_poly1305_update(crypto_onetimeauth_poly1305_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_onetimeauth_poly1305_update(borrow crypto_onetimeauth_poly1305_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_onetimeauth_poly1305_update(state, in_)

/** `int crypto_onetimeauth_poly1305_final(crypto_onetimeauth_poly1305_state *state, unsigned char *out)` */
crypto_onetimeauth_poly1305_final(borrow crypto_onetimeauth_poly1305_state state) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_onetimeauth_poly1305_final(state)

/** `void crypto_onetimeauth_poly1305_keygen(unsigned char k[32])` */
crypto_onetimeauth_poly1305_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_onetimeauth_poly1305_keygen()

/** `size_t crypto_onetimeauth_statebytes(void)` */
crypto_onetimeauth_statebytes() returns int:
    unsafe:
        return _crypto_onetimeauth_statebytes()

/** `size_t crypto_onetimeauth_bytes(void)` */
crypto_onetimeauth_bytes() returns int:
    unsafe:
        return _crypto_onetimeauth_bytes()

/** `size_t crypto_onetimeauth_keybytes(void)` */
crypto_onetimeauth_keybytes() returns int:
    unsafe:
        return _crypto_onetimeauth_keybytes()

/** `const char *crypto_onetimeauth_primitive(void)` */
crypto_onetimeauth_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_onetimeauth_primitive()

/** `int crypto_onetimeauth(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_onetimeauth(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_onetimeauth(in_, k)

/** `int crypto_onetimeauth_verify(const unsigned char *h, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_onetimeauth_verify(Bytes h, Bytes in_, Bytes k) unless SodiumError:
    unsafe:
        _crypto_onetimeauth_verify(h, in_, k)

/** `int crypto_onetimeauth_init(crypto_onetimeauth_state *state, const unsigned char *key)` */
crypto_onetimeauth_init(borrow crypto_onetimeauth_poly1305_state state, Bytes key) unless SodiumError changes state:
    unsafe:
        _crypto_onetimeauth_init(state, key)

/** `int crypto_onetimeauth_update(crypto_onetimeauth_state *state, const unsigned char *in, unsigned long long inlen)` */
crypto_onetimeauth_update(borrow crypto_onetimeauth_poly1305_state state, Bytes in_) unless SodiumError changes state:
    unsafe:
        _crypto_onetimeauth_update(state, in_)

/** `int crypto_onetimeauth_final(crypto_onetimeauth_state *state, unsigned char *out)` */
crypto_onetimeauth_final(borrow crypto_onetimeauth_poly1305_state state) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_onetimeauth_final(state)

/** `void crypto_onetimeauth_keygen(unsigned char k[32])` */
crypto_onetimeauth_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_onetimeauth_keygen()

/** `int crypto_pwhash_argon2i_alg_argon2i13(void)` */
crypto_pwhash_argon2i_alg_argon2i13() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_alg_argon2i13()

/** `size_t crypto_pwhash_argon2i_bytes_min(void)` */
crypto_pwhash_argon2i_bytes_min() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_bytes_min()

/** `size_t crypto_pwhash_argon2i_bytes_max(void)` */
crypto_pwhash_argon2i_bytes_max() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_bytes_max()

/** `size_t crypto_pwhash_argon2i_passwd_min(void)` */
crypto_pwhash_argon2i_passwd_min() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_passwd_min()

/** `size_t crypto_pwhash_argon2i_passwd_max(void)` */
crypto_pwhash_argon2i_passwd_max() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_passwd_max()

/** `size_t crypto_pwhash_argon2i_saltbytes(void)` */
crypto_pwhash_argon2i_saltbytes() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_saltbytes()

/** `size_t crypto_pwhash_argon2i_strbytes(void)` */
crypto_pwhash_argon2i_strbytes() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_strbytes()

/** `const char *crypto_pwhash_argon2i_strprefix(void)` */
crypto_pwhash_argon2i_strprefix() returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_argon2i_strprefix()

/** `size_t crypto_pwhash_argon2i_opslimit_min(void)` */
crypto_pwhash_argon2i_opslimit_min() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_opslimit_min()

/** `size_t crypto_pwhash_argon2i_opslimit_max(void)` */
crypto_pwhash_argon2i_opslimit_max() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_opslimit_max()

/** `size_t crypto_pwhash_argon2i_memlimit_min(void)` */
crypto_pwhash_argon2i_memlimit_min() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_memlimit_min()

/** `size_t crypto_pwhash_argon2i_memlimit_max(void)` */
crypto_pwhash_argon2i_memlimit_max() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_memlimit_max()

/** `size_t crypto_pwhash_argon2i_opslimit_interactive(void)` */
crypto_pwhash_argon2i_opslimit_interactive() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_opslimit_interactive()

/** `size_t crypto_pwhash_argon2i_memlimit_interactive(void)` */
crypto_pwhash_argon2i_memlimit_interactive() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_memlimit_interactive()

/** `size_t crypto_pwhash_argon2i_opslimit_moderate(void)` */
crypto_pwhash_argon2i_opslimit_moderate() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_opslimit_moderate()

/** `size_t crypto_pwhash_argon2i_memlimit_moderate(void)` */
crypto_pwhash_argon2i_memlimit_moderate() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_memlimit_moderate()

/** `size_t crypto_pwhash_argon2i_opslimit_sensitive(void)` */
crypto_pwhash_argon2i_opslimit_sensitive() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_opslimit_sensitive()

/** `size_t crypto_pwhash_argon2i_memlimit_sensitive(void)` */
crypto_pwhash_argon2i_memlimit_sensitive() returns int:
    unsafe:
        return _crypto_pwhash_argon2i_memlimit_sensitive()

/** `int crypto_pwhash_argon2i(unsigned char *const out, unsigned long long outlen, const char *const passwd, unsigned long long passwdlen, const unsigned char *const salt, unsigned long long opslimit, size_t memlimit, int alg)` */
crypto_pwhash_argon2i(int outlen, Bytes passwd, Bytes salt, int opslimit, int memlimit, int alg) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_pwhash_argon2i(outlen, passwd, salt, opslimit, memlimit, alg)

/** `int crypto_pwhash_argon2i_str(char out[128], const char *const passwd, unsigned long long passwdlen, unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_argon2i_str(Bytes passwd, int opslimit, int memlimit) returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_argon2i_str(passwd, opslimit, memlimit)

/** `int crypto_pwhash_argon2i_str_verify(const char str[128], const char *const passwd, unsigned long long passwdlen)` */
crypto_pwhash_argon2i_str_verify(string str, Bytes passwd) unless SodiumError:
    unsafe:
        _crypto_pwhash_argon2i_str_verify(str, passwd)

/** `int crypto_pwhash_argon2i_str_needs_rehash(const char str[128], unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_argon2i_str_needs_rehash(string str, int opslimit, int memlimit) returns int unless SodiumError:
    unsafe:
        return _crypto_pwhash_argon2i_str_needs_rehash(str, opslimit, memlimit)

/** `int crypto_pwhash_argon2id_alg_argon2id13(void)` */
crypto_pwhash_argon2id_alg_argon2id13() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_alg_argon2id13()

/** `size_t crypto_pwhash_argon2id_bytes_min(void)` */
crypto_pwhash_argon2id_bytes_min() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_bytes_min()

/** `size_t crypto_pwhash_argon2id_bytes_max(void)` */
crypto_pwhash_argon2id_bytes_max() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_bytes_max()

/** `size_t crypto_pwhash_argon2id_passwd_min(void)` */
crypto_pwhash_argon2id_passwd_min() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_passwd_min()

/** `size_t crypto_pwhash_argon2id_passwd_max(void)` */
crypto_pwhash_argon2id_passwd_max() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_passwd_max()

/** `size_t crypto_pwhash_argon2id_saltbytes(void)` */
crypto_pwhash_argon2id_saltbytes() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_saltbytes()

/** `size_t crypto_pwhash_argon2id_strbytes(void)` */
crypto_pwhash_argon2id_strbytes() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_strbytes()

/** `const char *crypto_pwhash_argon2id_strprefix(void)` */
crypto_pwhash_argon2id_strprefix() returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_argon2id_strprefix()

/** `size_t crypto_pwhash_argon2id_opslimit_min(void)` */
crypto_pwhash_argon2id_opslimit_min() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_opslimit_min()

/** `size_t crypto_pwhash_argon2id_opslimit_max(void)` */
crypto_pwhash_argon2id_opslimit_max() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_opslimit_max()

/** `size_t crypto_pwhash_argon2id_memlimit_min(void)` */
crypto_pwhash_argon2id_memlimit_min() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_memlimit_min()

/** `size_t crypto_pwhash_argon2id_memlimit_max(void)` */
crypto_pwhash_argon2id_memlimit_max() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_memlimit_max()

/** `size_t crypto_pwhash_argon2id_opslimit_interactive(void)` */
crypto_pwhash_argon2id_opslimit_interactive() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_opslimit_interactive()

/** `size_t crypto_pwhash_argon2id_memlimit_interactive(void)` */
crypto_pwhash_argon2id_memlimit_interactive() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_memlimit_interactive()

/** `size_t crypto_pwhash_argon2id_opslimit_moderate(void)` */
crypto_pwhash_argon2id_opslimit_moderate() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_opslimit_moderate()

/** `size_t crypto_pwhash_argon2id_memlimit_moderate(void)` */
crypto_pwhash_argon2id_memlimit_moderate() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_memlimit_moderate()

/** `size_t crypto_pwhash_argon2id_opslimit_sensitive(void)` */
crypto_pwhash_argon2id_opslimit_sensitive() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_opslimit_sensitive()

/** `size_t crypto_pwhash_argon2id_memlimit_sensitive(void)` */
crypto_pwhash_argon2id_memlimit_sensitive() returns int:
    unsafe:
        return _crypto_pwhash_argon2id_memlimit_sensitive()

/** `int crypto_pwhash_argon2id(unsigned char *const out, unsigned long long outlen, const char *const passwd, unsigned long long passwdlen, const unsigned char *const salt, unsigned long long opslimit, size_t memlimit, int alg)` */
crypto_pwhash_argon2id(int outlen, Bytes passwd, Bytes salt, int opslimit, int memlimit, int alg) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_pwhash_argon2id(outlen, passwd, salt, opslimit, memlimit, alg)

/** `int crypto_pwhash_argon2id_str(char out[128], const char *const passwd, unsigned long long passwdlen, unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_argon2id_str(Bytes passwd, int opslimit, int memlimit) returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_argon2id_str(passwd, opslimit, memlimit)

/** `int crypto_pwhash_argon2id_str_verify(const char str[128], const char *const passwd, unsigned long long passwdlen)` */
crypto_pwhash_argon2id_str_verify(string str, Bytes passwd) unless SodiumError:
    unsafe:
        _crypto_pwhash_argon2id_str_verify(str, passwd)

/** `int crypto_pwhash_argon2id_str_needs_rehash(const char str[128], unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_argon2id_str_needs_rehash(string str, int opslimit, int memlimit) returns int unless SodiumError:
    unsafe:
        return _crypto_pwhash_argon2id_str_needs_rehash(str, opslimit, memlimit)

/** `int crypto_pwhash_alg_argon2i13(void)` */
crypto_pwhash_alg_argon2i13() returns int:
    unsafe:
        return _crypto_pwhash_alg_argon2i13()

/** `int crypto_pwhash_alg_argon2id13(void)` */
crypto_pwhash_alg_argon2id13() returns int:
    unsafe:
        return _crypto_pwhash_alg_argon2id13()

/** `int crypto_pwhash_alg_default(void)` */
crypto_pwhash_alg_default() returns int:
    unsafe:
        return _crypto_pwhash_alg_default()

/** `size_t crypto_pwhash_bytes_min(void)` */
crypto_pwhash_bytes_min() returns int:
    unsafe:
        return _crypto_pwhash_bytes_min()

/** `size_t crypto_pwhash_bytes_max(void)` */
crypto_pwhash_bytes_max() returns int:
    unsafe:
        return _crypto_pwhash_bytes_max()

/** `size_t crypto_pwhash_passwd_min(void)` */
crypto_pwhash_passwd_min() returns int:
    unsafe:
        return _crypto_pwhash_passwd_min()

/** `size_t crypto_pwhash_passwd_max(void)` */
crypto_pwhash_passwd_max() returns int:
    unsafe:
        return _crypto_pwhash_passwd_max()

/** `size_t crypto_pwhash_saltbytes(void)` */
crypto_pwhash_saltbytes() returns int:
    unsafe:
        return _crypto_pwhash_saltbytes()

/** `size_t crypto_pwhash_strbytes(void)` */
crypto_pwhash_strbytes() returns int:
    unsafe:
        return _crypto_pwhash_strbytes()

/** `const char *crypto_pwhash_strprefix(void)` */
crypto_pwhash_strprefix() returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_strprefix()

/** `size_t crypto_pwhash_opslimit_min(void)` */
crypto_pwhash_opslimit_min() returns int:
    unsafe:
        return _crypto_pwhash_opslimit_min()

/** `size_t crypto_pwhash_opslimit_max(void)` */
crypto_pwhash_opslimit_max() returns int:
    unsafe:
        return _crypto_pwhash_opslimit_max()

/** `size_t crypto_pwhash_memlimit_min(void)` */
crypto_pwhash_memlimit_min() returns int:
    unsafe:
        return _crypto_pwhash_memlimit_min()

/** `size_t crypto_pwhash_memlimit_max(void)` */
crypto_pwhash_memlimit_max() returns int:
    unsafe:
        return _crypto_pwhash_memlimit_max()

/** `size_t crypto_pwhash_opslimit_interactive(void)` */
crypto_pwhash_opslimit_interactive() returns int:
    unsafe:
        return _crypto_pwhash_opslimit_interactive()

/** `size_t crypto_pwhash_memlimit_interactive(void)` */
crypto_pwhash_memlimit_interactive() returns int:
    unsafe:
        return _crypto_pwhash_memlimit_interactive()

/** `size_t crypto_pwhash_opslimit_moderate(void)` */
crypto_pwhash_opslimit_moderate() returns int:
    unsafe:
        return _crypto_pwhash_opslimit_moderate()

/** `size_t crypto_pwhash_memlimit_moderate(void)` */
crypto_pwhash_memlimit_moderate() returns int:
    unsafe:
        return _crypto_pwhash_memlimit_moderate()

/** `size_t crypto_pwhash_opslimit_sensitive(void)` */
crypto_pwhash_opslimit_sensitive() returns int:
    unsafe:
        return _crypto_pwhash_opslimit_sensitive()

/** `size_t crypto_pwhash_memlimit_sensitive(void)` */
crypto_pwhash_memlimit_sensitive() returns int:
    unsafe:
        return _crypto_pwhash_memlimit_sensitive()

/** `int crypto_pwhash(unsigned char *const out, unsigned long long outlen, const char *const passwd, unsigned long long passwdlen, const unsigned char *const salt, unsigned long long opslimit, size_t memlimit, int alg)` */
crypto_pwhash(int outlen, Bytes passwd, Bytes salt, int opslimit, int memlimit, int alg) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_pwhash(outlen, passwd, salt, opslimit, memlimit, alg)

/** `int crypto_pwhash_str(char out[128], const char *const passwd, unsigned long long passwdlen, unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_str(Bytes passwd, int opslimit, int memlimit) returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_str(passwd, opslimit, memlimit)

/** `int crypto_pwhash_str_alg(char out[128], const char *const passwd, unsigned long long passwdlen, unsigned long long opslimit, size_t memlimit, int alg)` */
crypto_pwhash_str_alg(Bytes passwd, int opslimit, int memlimit, int alg) returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_str_alg(passwd, opslimit, memlimit, alg)

/** `int crypto_pwhash_str_verify(const char str[128], const char *const passwd, unsigned long long passwdlen)` */
crypto_pwhash_str_verify(string str, Bytes passwd) unless SodiumError:
    unsafe:
        _crypto_pwhash_str_verify(str, passwd)

/** `int crypto_pwhash_str_needs_rehash(const char str[128], unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_str_needs_rehash(string str, int opslimit, int memlimit) returns int unless SodiumError:
    unsafe:
        return _crypto_pwhash_str_needs_rehash(str, opslimit, memlimit)

/** `const char *crypto_pwhash_primitive(void)` */
crypto_pwhash_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_primitive()

/** `size_t crypto_scalarmult_curve25519_bytes(void)` */
crypto_scalarmult_curve25519_bytes() returns int:
    unsafe:
        return _crypto_scalarmult_curve25519_bytes()

/** `size_t crypto_scalarmult_curve25519_scalarbytes(void)` */
crypto_scalarmult_curve25519_scalarbytes() returns int:
    unsafe:
        return _crypto_scalarmult_curve25519_scalarbytes()

/** `int crypto_scalarmult_curve25519(unsigned char *q, const unsigned char *n, const unsigned char *p)` */
crypto_scalarmult_curve25519(Bytes n, Bytes p) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_curve25519(n, p)

/** `int crypto_scalarmult_curve25519_base(unsigned char *q, const unsigned char *n)` */
crypto_scalarmult_curve25519_base(Bytes n) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_curve25519_base(n)

/** `size_t crypto_scalarmult_bytes(void)` */
crypto_scalarmult_bytes() returns int:
    unsafe:
        return _crypto_scalarmult_bytes()

/** `size_t crypto_scalarmult_scalarbytes(void)` */
crypto_scalarmult_scalarbytes() returns int:
    unsafe:
        return _crypto_scalarmult_scalarbytes()

/** `const char *crypto_scalarmult_primitive(void)` */
crypto_scalarmult_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_scalarmult_primitive()

/** `int crypto_scalarmult_base(unsigned char *q, const unsigned char *n)` */
crypto_scalarmult_base(Bytes n) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_base(n)

/** `int crypto_scalarmult(unsigned char *q, const unsigned char *n, const unsigned char *p)` */
crypto_scalarmult(Bytes n, Bytes p) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult(n, p)

/** `size_t crypto_secretbox_xsalsa20poly1305_keybytes(void)` */
crypto_secretbox_xsalsa20poly1305_keybytes() returns int:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305_keybytes()

/** `size_t crypto_secretbox_xsalsa20poly1305_noncebytes(void)` */
crypto_secretbox_xsalsa20poly1305_noncebytes() returns int:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305_noncebytes()

/** `size_t crypto_secretbox_xsalsa20poly1305_macbytes(void)` */
crypto_secretbox_xsalsa20poly1305_macbytes() returns int:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305_macbytes()

/** `size_t crypto_secretbox_xsalsa20poly1305_messagebytes_max(void)` */
crypto_secretbox_xsalsa20poly1305_messagebytes_max() returns int:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305_messagebytes_max()

/** `int crypto_secretbox_xsalsa20poly1305(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_xsalsa20poly1305(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305(m, n, k)

/** `int crypto_secretbox_xsalsa20poly1305_open(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_xsalsa20poly1305_open(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305_open(c, n, k)

/** `void crypto_secretbox_xsalsa20poly1305_keygen(unsigned char k[32])` */
crypto_secretbox_xsalsa20poly1305_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305_keygen()

/** `size_t crypto_secretbox_xsalsa20poly1305_boxzerobytes(void)` */
crypto_secretbox_xsalsa20poly1305_boxzerobytes() returns int:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305_boxzerobytes()

/** `size_t crypto_secretbox_xsalsa20poly1305_zerobytes(void)` */
crypto_secretbox_xsalsa20poly1305_zerobytes() returns int:
    unsafe:
        return _crypto_secretbox_xsalsa20poly1305_zerobytes()

/** `size_t crypto_secretbox_keybytes(void)` */
crypto_secretbox_keybytes() returns int:
    unsafe:
        return _crypto_secretbox_keybytes()

/** `size_t crypto_secretbox_noncebytes(void)` */
crypto_secretbox_noncebytes() returns int:
    unsafe:
        return _crypto_secretbox_noncebytes()

/** `size_t crypto_secretbox_macbytes(void)` */
crypto_secretbox_macbytes() returns int:
    unsafe:
        return _crypto_secretbox_macbytes()

/** `const char *crypto_secretbox_primitive(void)` */
crypto_secretbox_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_secretbox_primitive()

/** `size_t crypto_secretbox_messagebytes_max(void)` */
crypto_secretbox_messagebytes_max() returns int:
    unsafe:
        return _crypto_secretbox_messagebytes_max()

/** `int crypto_secretbox_easy(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_easy(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_easy(m, n, k)

/** `int crypto_secretbox_open_easy(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_open_easy(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_open_easy(c, n, k)

/** `int crypto_secretbox_detached(unsigned char *c, unsigned char *mac, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_detached(Bytes m, Bytes n, Bytes k) returns crypto_secretbox_detached_result unless SodiumError:
    unsafe:
        return _crypto_secretbox_detached(m, n, k)

/** `int crypto_secretbox_open_detached(unsigned char *m, const unsigned char *c, const unsigned char *mac, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_open_detached(Bytes c, Bytes mac, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_open_detached(c, mac, n, k)

/** `void crypto_secretbox_keygen(unsigned char k[32])` */
crypto_secretbox_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_keygen()

/** `size_t crypto_secretbox_zerobytes(void)` */
crypto_secretbox_zerobytes() returns int:
    unsafe:
        return _crypto_secretbox_zerobytes()

/** `size_t crypto_secretbox_boxzerobytes(void)` */
crypto_secretbox_boxzerobytes() returns int:
    unsafe:
        return _crypto_secretbox_boxzerobytes()

/** `int crypto_secretbox(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox(m, n, k)

/** `int crypto_secretbox_open(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_open(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_open(c, n, k)

/** `size_t crypto_stream_chacha20_keybytes(void)` */
crypto_stream_chacha20_keybytes() returns int:
    unsafe:
        return _crypto_stream_chacha20_keybytes()

/** `size_t crypto_stream_chacha20_noncebytes(void)` */
crypto_stream_chacha20_noncebytes() returns int:
    unsafe:
        return _crypto_stream_chacha20_noncebytes()

/** `size_t crypto_stream_chacha20_messagebytes_max(void)` */
crypto_stream_chacha20_messagebytes_max() returns int:
    unsafe:
        return _crypto_stream_chacha20_messagebytes_max()

/** `int crypto_stream_chacha20(unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_chacha20(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_chacha20(clen, n, k)

/** `int crypto_stream_chacha20_xor(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_chacha20_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_chacha20_xor(m, n, k)

/** `int crypto_stream_chacha20_xor_ic(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, uint64_t ic, const unsigned char *k)` */
crypto_stream_chacha20_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_chacha20_xor_ic(m, n, ic, k)

/** `void crypto_stream_chacha20_keygen(unsigned char k[32])` */
crypto_stream_chacha20_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_chacha20_keygen()

/** `size_t crypto_stream_chacha20_ietf_keybytes(void)` */
crypto_stream_chacha20_ietf_keybytes() returns int:
    unsafe:
        return _crypto_stream_chacha20_ietf_keybytes()

/** `size_t crypto_stream_chacha20_ietf_noncebytes(void)` */
crypto_stream_chacha20_ietf_noncebytes() returns int:
    unsafe:
        return _crypto_stream_chacha20_ietf_noncebytes()

/** `size_t crypto_stream_chacha20_ietf_messagebytes_max(void)` */
crypto_stream_chacha20_ietf_messagebytes_max() returns int:
    unsafe:
        return _crypto_stream_chacha20_ietf_messagebytes_max()

/** `int crypto_stream_chacha20_ietf(unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_chacha20_ietf(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_chacha20_ietf(clen, n, k)

/** `int crypto_stream_chacha20_ietf_xor(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_chacha20_ietf_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_chacha20_ietf_xor(m, n, k)

/** `int crypto_stream_chacha20_ietf_xor_ic(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, uint32_t ic, const unsigned char *k)` */
crypto_stream_chacha20_ietf_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_chacha20_ietf_xor_ic(m, n, ic, k)

/** `void crypto_stream_chacha20_ietf_keygen(unsigned char k[32])` */
crypto_stream_chacha20_ietf_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_chacha20_ietf_keygen()

/** `size_t crypto_secretstream_xchacha20poly1305_abytes(void)` */
crypto_secretstream_xchacha20poly1305_abytes() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_abytes()

/** `size_t crypto_secretstream_xchacha20poly1305_headerbytes(void)` */
crypto_secretstream_xchacha20poly1305_headerbytes() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_headerbytes()

/** `size_t crypto_secretstream_xchacha20poly1305_keybytes(void)` */
crypto_secretstream_xchacha20poly1305_keybytes() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_keybytes()

/** `size_t crypto_secretstream_xchacha20poly1305_messagebytes_max(void)` */
crypto_secretstream_xchacha20poly1305_messagebytes_max() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_messagebytes_max()

/** `unsigned char crypto_secretstream_xchacha20poly1305_tag_message(void)` */
crypto_secretstream_xchacha20poly1305_tag_message() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_tag_message()

/** `unsigned char crypto_secretstream_xchacha20poly1305_tag_push(void)` */
crypto_secretstream_xchacha20poly1305_tag_push() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_tag_push()

/** `unsigned char crypto_secretstream_xchacha20poly1305_tag_rekey(void)` */
crypto_secretstream_xchacha20poly1305_tag_rekey() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_tag_rekey()

/** `unsigned char crypto_secretstream_xchacha20poly1305_tag_final(void)` */
crypto_secretstream_xchacha20poly1305_tag_final() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_tag_final()

/** `size_t crypto_secretstream_xchacha20poly1305_statebytes(void)` */
crypto_secretstream_xchacha20poly1305_statebytes() returns int:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_statebytes()

/** `void crypto_secretstream_xchacha20poly1305_keygen(unsigned char k[32])` */
crypto_secretstream_xchacha20poly1305_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_keygen()

/** `int crypto_secretstream_xchacha20poly1305_init_push(crypto_secretstream_xchacha20poly1305_state *state, unsigned char header[24], const unsigned char k[32])` */
crypto_secretstream_xchacha20poly1305_init_push(borrow crypto_secretstream_xchacha20poly1305_state state, Bytes k) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_init_push(state, k)

/** `int crypto_secretstream_xchacha20poly1305_push(crypto_secretstream_xchacha20poly1305_state *state, unsigned char *c, unsigned long long *clen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *ad, unsigned long long adlen, unsigned char tag)` */
crypto_secretstream_xchacha20poly1305_push(borrow crypto_secretstream_xchacha20poly1305_state state, Bytes m, optional Bytes ad, int tag) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_push(state, m, ad, tag)

/** `int crypto_secretstream_xchacha20poly1305_init_pull(crypto_secretstream_xchacha20poly1305_state *state, const unsigned char header[24], const unsigned char k[32])` */
crypto_secretstream_xchacha20poly1305_init_pull(borrow crypto_secretstream_xchacha20poly1305_state state, Bytes header, Bytes k) unless SodiumError changes state:
    unsafe:
        _crypto_secretstream_xchacha20poly1305_init_pull(state, header, k)

/** `int crypto_secretstream_xchacha20poly1305_pull(crypto_secretstream_xchacha20poly1305_state *state, unsigned char *m, unsigned long long *mlen_p, unsigned char *tag_p, const unsigned char *c, unsigned long long clen, const unsigned char *ad, unsigned long long adlen)` */
crypto_secretstream_xchacha20poly1305_pull(borrow crypto_secretstream_xchacha20poly1305_state state, Bytes c, optional Bytes ad) returns crypto_secretstream_xchacha20poly1305_pull_result unless SodiumError changes state:
    unsafe:
        return _crypto_secretstream_xchacha20poly1305_pull(state, c, ad)

/** `void crypto_secretstream_xchacha20poly1305_rekey(crypto_secretstream_xchacha20poly1305_state *state)` */
crypto_secretstream_xchacha20poly1305_rekey(borrow crypto_secretstream_xchacha20poly1305_state state) unless SodiumError changes state:
    unsafe:
        _crypto_secretstream_xchacha20poly1305_rekey(state)

/** `size_t crypto_shorthash_siphash24_bytes(void)` */
crypto_shorthash_siphash24_bytes() returns int:
    unsafe:
        return _crypto_shorthash_siphash24_bytes()

/** `size_t crypto_shorthash_siphash24_keybytes(void)` */
crypto_shorthash_siphash24_keybytes() returns int:
    unsafe:
        return _crypto_shorthash_siphash24_keybytes()

/** `int crypto_shorthash_siphash24(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_shorthash_siphash24(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_shorthash_siphash24(in_, k)

/** `size_t crypto_shorthash_siphashx24_bytes(void)` */
crypto_shorthash_siphashx24_bytes() returns int:
    unsafe:
        return _crypto_shorthash_siphashx24_bytes()

/** `size_t crypto_shorthash_siphashx24_keybytes(void)` */
crypto_shorthash_siphashx24_keybytes() returns int:
    unsafe:
        return _crypto_shorthash_siphashx24_keybytes()

/** `int crypto_shorthash_siphashx24(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_shorthash_siphashx24(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_shorthash_siphashx24(in_, k)

/** `size_t crypto_shorthash_bytes(void)` */
crypto_shorthash_bytes() returns int:
    unsafe:
        return _crypto_shorthash_bytes()

/** `size_t crypto_shorthash_keybytes(void)` */
crypto_shorthash_keybytes() returns int:
    unsafe:
        return _crypto_shorthash_keybytes()

/** `const char *crypto_shorthash_primitive(void)` */
crypto_shorthash_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_shorthash_primitive()

/** `int crypto_shorthash(unsigned char *out, const unsigned char *in, unsigned long long inlen, const unsigned char *k)` */
crypto_shorthash(Bytes in_, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_shorthash(in_, k)

/** `void crypto_shorthash_keygen(unsigned char k[16])` */
crypto_shorthash_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_shorthash_keygen()

/** `size_t crypto_sign_ed25519ph_statebytes(void)` */
crypto_sign_ed25519ph_statebytes() returns int:
    unsafe:
        return _crypto_sign_ed25519ph_statebytes()

/** `size_t crypto_sign_ed25519_bytes(void)` */
crypto_sign_ed25519_bytes() returns int:
    unsafe:
        return _crypto_sign_ed25519_bytes()

/** `size_t crypto_sign_ed25519_seedbytes(void)` */
crypto_sign_ed25519_seedbytes() returns int:
    unsafe:
        return _crypto_sign_ed25519_seedbytes()

/** `size_t crypto_sign_ed25519_publickeybytes(void)` */
crypto_sign_ed25519_publickeybytes() returns int:
    unsafe:
        return _crypto_sign_ed25519_publickeybytes()

/** `size_t crypto_sign_ed25519_secretkeybytes(void)` */
crypto_sign_ed25519_secretkeybytes() returns int:
    unsafe:
        return _crypto_sign_ed25519_secretkeybytes()

/** `size_t crypto_sign_ed25519_messagebytes_max(void)` */
crypto_sign_ed25519_messagebytes_max() returns int:
    unsafe:
        return _crypto_sign_ed25519_messagebytes_max()

/** `int crypto_sign_ed25519(unsigned char *sm, unsigned long long *smlen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *sk)` */
crypto_sign_ed25519(Bytes m, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519(m, sk)

/** `int crypto_sign_ed25519_open(unsigned char *m, unsigned long long *mlen_p, const unsigned char *sm, unsigned long long smlen, const unsigned char *pk)` */
crypto_sign_ed25519_open(Bytes sm, Bytes pk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519_open(sm, pk)

/** `int crypto_sign_ed25519_detached(unsigned char *sig, unsigned long long *siglen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *sk)` */
crypto_sign_ed25519_detached(Bytes m, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519_detached(m, sk)

/** `int crypto_sign_ed25519_verify_detached(const unsigned char *sig, const unsigned char *m, unsigned long long mlen, const unsigned char *pk)` */
crypto_sign_ed25519_verify_detached(Bytes sig, Bytes m, Bytes pk) unless SodiumError:
    unsafe:
        _crypto_sign_ed25519_verify_detached(sig, m, pk)

/** `int crypto_sign_ed25519_keypair(unsigned char *pk, unsigned char *sk)` */
crypto_sign_ed25519_keypair() returns crypto_sign_ed25519_keypair_result unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519_keypair()

/** `int crypto_sign_ed25519_seed_keypair(unsigned char *pk, unsigned char *sk, const unsigned char *seed)` */
crypto_sign_ed25519_seed_keypair(Bytes seed) returns crypto_sign_ed25519_seed_keypair_result unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519_seed_keypair(seed)

/** `int crypto_sign_ed25519_pk_to_curve25519(unsigned char *curve25519_pk, const unsigned char *ed25519_pk)` */
crypto_sign_ed25519_pk_to_curve25519(Bytes ed25519_pk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519_pk_to_curve25519(ed25519_pk)

/** `int crypto_sign_ed25519_sk_to_curve25519(unsigned char *curve25519_sk, const unsigned char *ed25519_sk)` */
crypto_sign_ed25519_sk_to_curve25519(Bytes ed25519_sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519_sk_to_curve25519(ed25519_sk)

/** `int crypto_sign_ed25519_sk_to_seed(unsigned char *seed, const unsigned char *sk)` */
crypto_sign_ed25519_sk_to_seed(Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519_sk_to_seed(sk)

/** `int crypto_sign_ed25519_sk_to_pk(unsigned char *pk, const unsigned char *sk)` */
crypto_sign_ed25519_sk_to_pk(Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_ed25519_sk_to_pk(sk)

/** `int crypto_sign_ed25519ph_init(crypto_sign_ed25519ph_state *state)` */
crypto_sign_ed25519ph_init(borrow crypto_sign_ed25519ph_state state) unless SodiumError changes state:
    unsafe:
        _crypto_sign_ed25519ph_init(state)

/** `int crypto_sign_ed25519ph_update(crypto_sign_ed25519ph_state *state, const unsigned char *m, unsigned long long mlen)` */
crypto_sign_ed25519ph_update(borrow crypto_sign_ed25519ph_state state, Bytes m) unless SodiumError changes state:
    unsafe:
        _crypto_sign_ed25519ph_update(state, m)

/** `int crypto_sign_ed25519ph_final_create(crypto_sign_ed25519ph_state *state, unsigned char *sig, unsigned long long *siglen_p, const unsigned char *sk)` */
crypto_sign_ed25519ph_final_create(borrow crypto_sign_ed25519ph_state state, Bytes sk) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_sign_ed25519ph_final_create(state, sk)

/** `int crypto_sign_ed25519ph_final_verify(crypto_sign_ed25519ph_state *state, const unsigned char *sig, const unsigned char *pk)` */
crypto_sign_ed25519ph_final_verify(borrow crypto_sign_ed25519ph_state state, Bytes sig, Bytes pk) unless SodiumError changes state:
    unsafe:
        _crypto_sign_ed25519ph_final_verify(state, sig, pk)

/** `size_t crypto_sign_statebytes(void)` */
crypto_sign_statebytes() returns int:
    unsafe:
        return _crypto_sign_statebytes()

/** `size_t crypto_sign_bytes(void)` */
crypto_sign_bytes() returns int:
    unsafe:
        return _crypto_sign_bytes()

/** `size_t crypto_sign_seedbytes(void)` */
crypto_sign_seedbytes() returns int:
    unsafe:
        return _crypto_sign_seedbytes()

/** `size_t crypto_sign_publickeybytes(void)` */
crypto_sign_publickeybytes() returns int:
    unsafe:
        return _crypto_sign_publickeybytes()

/** `size_t crypto_sign_secretkeybytes(void)` */
crypto_sign_secretkeybytes() returns int:
    unsafe:
        return _crypto_sign_secretkeybytes()

/** `size_t crypto_sign_messagebytes_max(void)` */
crypto_sign_messagebytes_max() returns int:
    unsafe:
        return _crypto_sign_messagebytes_max()

/** `const char *crypto_sign_primitive(void)` */
crypto_sign_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_sign_primitive()

/** `int crypto_sign_seed_keypair(unsigned char *pk, unsigned char *sk, const unsigned char *seed)` */
crypto_sign_seed_keypair(Bytes seed) returns crypto_sign_seed_keypair_result unless SodiumError:
    unsafe:
        return _crypto_sign_seed_keypair(seed)

/** `int crypto_sign_keypair(unsigned char *pk, unsigned char *sk)` */
crypto_sign_keypair() returns crypto_sign_keypair_result unless SodiumError:
    unsafe:
        return _crypto_sign_keypair()

/** `int crypto_sign(unsigned char *sm, unsigned long long *smlen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *sk)` */
crypto_sign(Bytes m, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign(m, sk)

/** `int crypto_sign_open(unsigned char *m, unsigned long long *mlen_p, const unsigned char *sm, unsigned long long smlen, const unsigned char *pk)` */
crypto_sign_open(Bytes sm, Bytes pk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_open(sm, pk)

/** `int crypto_sign_detached(unsigned char *sig, unsigned long long *siglen_p, const unsigned char *m, unsigned long long mlen, const unsigned char *sk)` */
crypto_sign_detached(Bytes m, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_sign_detached(m, sk)

/** `int crypto_sign_verify_detached(const unsigned char *sig, const unsigned char *m, unsigned long long mlen, const unsigned char *pk)` */
crypto_sign_verify_detached(Bytes sig, Bytes m, Bytes pk) unless SodiumError:
    unsafe:
        _crypto_sign_verify_detached(sig, m, pk)

/** `int crypto_sign_init(crypto_sign_state *state)` */
crypto_sign_init(borrow crypto_sign_ed25519ph_state state) unless SodiumError changes state:
    unsafe:
        _crypto_sign_init(state)

/** `int crypto_sign_update(crypto_sign_state *state, const unsigned char *m, unsigned long long mlen)` */
crypto_sign_update(borrow crypto_sign_ed25519ph_state state, Bytes m) unless SodiumError changes state:
    unsafe:
        _crypto_sign_update(state, m)

/** `int crypto_sign_final_create(crypto_sign_state *state, unsigned char *sig, unsigned long long *siglen_p, const unsigned char *sk)` */
crypto_sign_final_create(borrow crypto_sign_ed25519ph_state state, Bytes sk) returns Bytes unless SodiumError changes state:
    unsafe:
        return _crypto_sign_final_create(state, sk)

/** `int crypto_sign_final_verify(crypto_sign_state *state, const unsigned char *sig, const unsigned char *pk)` */
crypto_sign_final_verify(borrow crypto_sign_ed25519ph_state state, Bytes sig, Bytes pk) unless SodiumError changes state:
    unsafe:
        _crypto_sign_final_verify(state, sig, pk)

/** `size_t crypto_stream_keybytes(void)` */
crypto_stream_keybytes() returns int:
    unsafe:
        return _crypto_stream_keybytes()

/** `size_t crypto_stream_noncebytes(void)` */
crypto_stream_noncebytes() returns int:
    unsafe:
        return _crypto_stream_noncebytes()

/** `size_t crypto_stream_messagebytes_max(void)` */
crypto_stream_messagebytes_max() returns int:
    unsafe:
        return _crypto_stream_messagebytes_max()

/** `const char *crypto_stream_primitive(void)` */
crypto_stream_primitive() returns string unless SodiumError:
    unsafe:
        return _crypto_stream_primitive()

/** `int crypto_stream(unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_stream(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream(clen, n, k)

/** `int crypto_stream_xor(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xor(m, n, k)

/** `void crypto_stream_keygen(unsigned char k[32])` */
crypto_stream_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_keygen()

/** `size_t crypto_stream_salsa20_keybytes(void)` */
crypto_stream_salsa20_keybytes() returns int:
    unsafe:
        return _crypto_stream_salsa20_keybytes()

/** `size_t crypto_stream_salsa20_noncebytes(void)` */
crypto_stream_salsa20_noncebytes() returns int:
    unsafe:
        return _crypto_stream_salsa20_noncebytes()

/** `size_t crypto_stream_salsa20_messagebytes_max(void)` */
crypto_stream_salsa20_messagebytes_max() returns int:
    unsafe:
        return _crypto_stream_salsa20_messagebytes_max()

/** `int crypto_stream_salsa20(unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_salsa20(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa20(clen, n, k)

/** `int crypto_stream_salsa20_xor(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_salsa20_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa20_xor(m, n, k)

/** `int crypto_stream_salsa20_xor_ic(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, uint64_t ic, const unsigned char *k)` */
crypto_stream_salsa20_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa20_xor_ic(m, n, ic, k)

/** `void crypto_stream_salsa20_keygen(unsigned char k[32])` */
crypto_stream_salsa20_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa20_keygen()

/** `size_t crypto_verify_16_bytes(void)` */
crypto_verify_16_bytes() returns int:
    unsafe:
        return _crypto_verify_16_bytes()

/** `int crypto_verify_16(const unsigned char *x, const unsigned char *y)` */
crypto_verify_16(Bytes x, Bytes y) unless SodiumError:
    unsafe:
        _crypto_verify_16(x, y)

/** `size_t crypto_verify_32_bytes(void)` */
crypto_verify_32_bytes() returns int:
    unsafe:
        return _crypto_verify_32_bytes()

/** `int crypto_verify_32(const unsigned char *x, const unsigned char *y)` */
crypto_verify_32(Bytes x, Bytes y) unless SodiumError:
    unsafe:
        _crypto_verify_32(x, y)

/** `size_t crypto_verify_64_bytes(void)` */
crypto_verify_64_bytes() returns int:
    unsafe:
        return _crypto_verify_64_bytes()

/** `int crypto_verify_64(const unsigned char *x, const unsigned char *y)` */
crypto_verify_64(Bytes x, Bytes y) unless SodiumError:
    unsafe:
        _crypto_verify_64(x, y)

/** `size_t randombytes_seedbytes(void)` */
randombytes_seedbytes() returns int:
    unsafe:
        return _randombytes_seedbytes()

/** `void randombytes_buf(void *const buf, const size_t size)` */
randombytes_buf(int size) returns Bytes unless SodiumError:
    unsafe:
        return _randombytes_buf(size)

/** `void randombytes_buf_deterministic(void *const buf, const size_t size, const unsigned char seed[32])` */
randombytes_buf_deterministic(int size, Bytes seed) returns Bytes unless SodiumError:
    unsafe:
        return _randombytes_buf_deterministic(size, seed)

/** `uint32_t randombytes_random(void)` */
randombytes_random() returns int:
    unsafe:
        return _randombytes_random()

/** `uint32_t randombytes_uniform(const uint32_t upper_bound)` */
randombytes_uniform(int upper_bound) returns int:
    unsafe:
        return _randombytes_uniform(upper_bound)

/** `void randombytes_stir(void)` */
randombytes_stir():
    unsafe:
        _randombytes_stir()

/** `const char *randombytes_implementation_name(void)` */
randombytes_implementation_name() returns string unless SodiumError:
    unsafe:
        return _randombytes_implementation_name()

/** `int sodium_runtime_has_neon(void)` */
sodium_runtime_has_neon() returns int:
    unsafe:
        return _sodium_runtime_has_neon()

/** `int sodium_runtime_has_sse2(void)` */
sodium_runtime_has_sse2() returns int:
    unsafe:
        return _sodium_runtime_has_sse2()

/** `int sodium_runtime_has_sse3(void)` */
sodium_runtime_has_sse3() returns int:
    unsafe:
        return _sodium_runtime_has_sse3()

/** `int sodium_runtime_has_ssse3(void)` */
sodium_runtime_has_ssse3() returns int:
    unsafe:
        return _sodium_runtime_has_ssse3()

/** `int sodium_runtime_has_sse41(void)` */
sodium_runtime_has_sse41() returns int:
    unsafe:
        return _sodium_runtime_has_sse41()

/** `int sodium_runtime_has_avx(void)` */
sodium_runtime_has_avx() returns int:
    unsafe:
        return _sodium_runtime_has_avx()

/** `int sodium_runtime_has_avx2(void)` */
sodium_runtime_has_avx2() returns int:
    unsafe:
        return _sodium_runtime_has_avx2()

/** `int sodium_runtime_has_avx512f(void)` */
sodium_runtime_has_avx512f() returns int:
    unsafe:
        return _sodium_runtime_has_avx512f()

/** `int sodium_runtime_has_pclmul(void)` */
sodium_runtime_has_pclmul() returns int:
    unsafe:
        return _sodium_runtime_has_pclmul()

/** `int sodium_runtime_has_aesni(void)` */
sodium_runtime_has_aesni() returns int:
    unsafe:
        return _sodium_runtime_has_aesni()

/** `int sodium_runtime_has_rdrand(void)` */
sodium_runtime_has_rdrand() returns int:
    unsafe:
        return _sodium_runtime_has_rdrand()

/** `int _sodium_runtime_get_cpu_features(void)` */
sodium_runtime_get_cpu_features() returns int:
    unsafe:
        return _sodium_runtime_get_cpu_features()

/** `int sodium_memcmp(const void *const b1_, const void *const b2_, size_t len)` */
sodium_memcmp(Bytes b1_, Bytes b2_) returns int unless SodiumError:
    unsafe:
        return _sodium_memcmp(b1_, b2_)

/** `int sodium_compare(const unsigned char *b1_, const unsigned char *b2_, size_t len)` */
sodium_compare(Bytes b1_, Bytes b2_) returns int unless SodiumError:
    unsafe:
        return _sodium_compare(b1_, b2_)

/** `int sodium_is_zero(const unsigned char *n, const size_t nlen)` */
sodium_is_zero(Bytes n) returns int unless SodiumError:
    unsafe:
        return _sodium_is_zero(n)

/** `void sodium_increment(unsigned char *n, const size_t nlen)` */
sodium_increment(Bytes n) returns Bytes unless SodiumError:
    unsafe:
        return _sodium_increment(n)

/** `void sodium_add(unsigned char *a, const unsigned char *b, const size_t len)` */
sodium_add(Bytes a, Bytes b) returns Bytes unless SodiumError:
    unsafe:
        return _sodium_add(a, b)

/** `void sodium_sub(unsigned char *a, const unsigned char *b, const size_t len)` */
sodium_sub(Bytes a, Bytes b) returns Bytes unless SodiumError:
    unsafe:
        return _sodium_sub(a, b)

/** `char *sodium_bin2hex(char *const hex, const size_t hex_maxlen, const unsigned char *const bin, const size_t bin_len)` */
sodium_bin2hex(Bytes bin) returns string unless SodiumError:
    unsafe:
        return _sodium_bin2hex(bin)

/** `int sodium_hex2bin(unsigned char *const bin, const size_t bin_maxlen, const char *const hex, const size_t hex_len, const char *const ignore, size_t *const bin_len, const char **const hex_end)` */
sodium_hex2bin(int bin_maxlen, string hex, optional string ignore) returns Bytes unless SodiumError:
    unsafe:
        return _sodium_hex2bin(bin_maxlen, hex, ignore)

/** `size_t sodium_base64_encoded_len(const size_t bin_len, const int variant)` */
sodium_base64_encoded_len(int bin_len, int variant) returns int unless SodiumError:
    unsafe:
        return _sodium_base64_encoded_len(bin_len, variant)

/** `char *sodium_bin2base64(char *const b64, const size_t b64_maxlen, const unsigned char *const bin, const size_t bin_len, const int variant)` */
sodium_bin2base64(Bytes bin, int variant) returns string unless SodiumError:
    unsafe:
        return _sodium_bin2base64(bin, variant)

/** `int sodium_base642bin(unsigned char *const bin, const size_t bin_maxlen, const char *const b64, const size_t b64_len, const char *const ignore, size_t *const bin_len, const char **const b64_end, const int variant)` */
sodium_base642bin(int bin_maxlen, string b64, optional string ignore, int variant) returns Bytes unless SodiumError:
    unsafe:
        return _sodium_base642bin(bin_maxlen, b64, ignore, variant)

/** `int sodium_unpad(size_t *unpadded_buflen_p, const unsigned char *buf, size_t padded_buflen, size_t blocksize)` */
sodium_unpad(Bytes buf, int blocksize) returns int unless SodiumError:
    unsafe:
        return _sodium_unpad(buf, blocksize)

/** `int _sodium_alloc_init(void)` */
sodium_alloc_init() returns int:
    unsafe:
        return _sodium_alloc_init()

/** `size_t crypto_stream_xchacha20_keybytes(void)` */
crypto_stream_xchacha20_keybytes() returns int:
    unsafe:
        return _crypto_stream_xchacha20_keybytes()

/** `size_t crypto_stream_xchacha20_noncebytes(void)` */
crypto_stream_xchacha20_noncebytes() returns int:
    unsafe:
        return _crypto_stream_xchacha20_noncebytes()

/** `size_t crypto_stream_xchacha20_messagebytes_max(void)` */
crypto_stream_xchacha20_messagebytes_max() returns int:
    unsafe:
        return _crypto_stream_xchacha20_messagebytes_max()

/** `int crypto_stream_xchacha20(unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_xchacha20(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xchacha20(clen, n, k)

/** `int crypto_stream_xchacha20_xor(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_xchacha20_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xchacha20_xor(m, n, k)

/** `int crypto_stream_xchacha20_xor_ic(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, uint64_t ic, const unsigned char *k)` */
crypto_stream_xchacha20_xor_ic(Bytes m, Bytes n, int ic, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xchacha20_xor_ic(m, n, ic, k)

/** `void crypto_stream_xchacha20_keygen(unsigned char k[32])` */
crypto_stream_xchacha20_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_xchacha20_keygen()

/** `size_t crypto_box_curve25519xchacha20poly1305_seedbytes(void)` */
crypto_box_curve25519xchacha20poly1305_seedbytes() returns int:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_seedbytes()

/** `size_t crypto_box_curve25519xchacha20poly1305_publickeybytes(void)` */
crypto_box_curve25519xchacha20poly1305_publickeybytes() returns int:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_publickeybytes()

/** `size_t crypto_box_curve25519xchacha20poly1305_secretkeybytes(void)` */
crypto_box_curve25519xchacha20poly1305_secretkeybytes() returns int:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_secretkeybytes()

/** `size_t crypto_box_curve25519xchacha20poly1305_beforenmbytes(void)` */
crypto_box_curve25519xchacha20poly1305_beforenmbytes() returns int:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_beforenmbytes()

/** `size_t crypto_box_curve25519xchacha20poly1305_noncebytes(void)` */
crypto_box_curve25519xchacha20poly1305_noncebytes() returns int:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_noncebytes()

/** `size_t crypto_box_curve25519xchacha20poly1305_macbytes(void)` */
crypto_box_curve25519xchacha20poly1305_macbytes() returns int:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_macbytes()

/** `size_t crypto_box_curve25519xchacha20poly1305_messagebytes_max(void)` */
crypto_box_curve25519xchacha20poly1305_messagebytes_max() returns int:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_messagebytes_max()

/** `int crypto_box_curve25519xchacha20poly1305_seed_keypair(unsigned char *pk, unsigned char *sk, const unsigned char *seed)` */
crypto_box_curve25519xchacha20poly1305_seed_keypair(Bytes seed) returns crypto_box_curve25519xchacha20poly1305_seed_keypair_result unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_seed_keypair(seed)

/** `int crypto_box_curve25519xchacha20poly1305_keypair(unsigned char *pk, unsigned char *sk)` */
crypto_box_curve25519xchacha20poly1305_keypair() returns crypto_box_curve25519xchacha20poly1305_keypair_result unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_keypair()

/** `int crypto_box_curve25519xchacha20poly1305_easy(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xchacha20poly1305_easy(Bytes m, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_easy(m, n, pk, sk)

/** `int crypto_box_curve25519xchacha20poly1305_open_easy(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xchacha20poly1305_open_easy(Bytes c, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_open_easy(c, n, pk, sk)

/** `int crypto_box_curve25519xchacha20poly1305_detached(unsigned char *c, unsigned char *mac, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xchacha20poly1305_detached(Bytes m, Bytes n, Bytes pk, Bytes sk) returns crypto_box_curve25519xchacha20poly1305_detached_result unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_detached(m, n, pk, sk)

/** `int crypto_box_curve25519xchacha20poly1305_open_detached(unsigned char *m, const unsigned char *c, const unsigned char *mac, unsigned long long clen, const unsigned char *n, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xchacha20poly1305_open_detached(Bytes c, Bytes mac, Bytes n, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_open_detached(c, mac, n, pk, sk)

/** `int crypto_box_curve25519xchacha20poly1305_beforenm(unsigned char *k, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xchacha20poly1305_beforenm(Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_beforenm(pk, sk)

/** `int crypto_box_curve25519xchacha20poly1305_easy_afternm(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_box_curve25519xchacha20poly1305_easy_afternm(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_easy_afternm(m, n, k)

/** `int crypto_box_curve25519xchacha20poly1305_open_easy_afternm(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_box_curve25519xchacha20poly1305_open_easy_afternm(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_open_easy_afternm(c, n, k)

/** `int crypto_box_curve25519xchacha20poly1305_detached_afternm(unsigned char *c, unsigned char *mac, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_box_curve25519xchacha20poly1305_detached_afternm(Bytes m, Bytes n, Bytes k) returns crypto_box_curve25519xchacha20poly1305_detached_afternm_result unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_detached_afternm(m, n, k)

/** `int crypto_box_curve25519xchacha20poly1305_open_detached_afternm(unsigned char *m, const unsigned char *c, const unsigned char *mac, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_box_curve25519xchacha20poly1305_open_detached_afternm(Bytes c, Bytes mac, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_open_detached_afternm(c, mac, n, k)

/** `size_t crypto_box_curve25519xchacha20poly1305_sealbytes(void)` */
crypto_box_curve25519xchacha20poly1305_sealbytes() returns int:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_sealbytes()

/** `int crypto_box_curve25519xchacha20poly1305_seal(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *pk)` */
crypto_box_curve25519xchacha20poly1305_seal(Bytes m, Bytes pk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_seal(m, pk)

/** `int crypto_box_curve25519xchacha20poly1305_seal_open(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *pk, const unsigned char *sk)` */
crypto_box_curve25519xchacha20poly1305_seal_open(Bytes c, Bytes pk, Bytes sk) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_box_curve25519xchacha20poly1305_seal_open(c, pk, sk)

/** `size_t crypto_core_ed25519_bytes(void)` */
crypto_core_ed25519_bytes() returns int:
    unsafe:
        return _crypto_core_ed25519_bytes()

/** `size_t crypto_core_ed25519_uniformbytes(void)` */
crypto_core_ed25519_uniformbytes() returns int:
    unsafe:
        return _crypto_core_ed25519_uniformbytes()

/** `size_t crypto_core_ed25519_hashbytes(void)` */
crypto_core_ed25519_hashbytes() returns int:
    unsafe:
        return _crypto_core_ed25519_hashbytes()

/** `size_t crypto_core_ed25519_scalarbytes(void)` */
crypto_core_ed25519_scalarbytes() returns int:
    unsafe:
        return _crypto_core_ed25519_scalarbytes()

/** `size_t crypto_core_ed25519_nonreducedscalarbytes(void)` */
crypto_core_ed25519_nonreducedscalarbytes() returns int:
    unsafe:
        return _crypto_core_ed25519_nonreducedscalarbytes()

/** `int crypto_core_ed25519_is_valid_point(const unsigned char *p)` */
crypto_core_ed25519_is_valid_point(Bytes p) returns int unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_is_valid_point(p)

/** `int crypto_core_ed25519_add(unsigned char *r, const unsigned char *p, const unsigned char *q)` */
crypto_core_ed25519_add(Bytes p, Bytes q) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_add(p, q)

/** `int crypto_core_ed25519_sub(unsigned char *r, const unsigned char *p, const unsigned char *q)` */
crypto_core_ed25519_sub(Bytes p, Bytes q) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_sub(p, q)

/** `int crypto_core_ed25519_from_uniform(unsigned char *p, const unsigned char *r)` */
crypto_core_ed25519_from_uniform(Bytes r) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_from_uniform(r)

/** `int crypto_core_ed25519_from_hash(unsigned char *p, const unsigned char *h)` */
crypto_core_ed25519_from_hash(Bytes h) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_from_hash(h)

/** `void crypto_core_ed25519_random(unsigned char *p)` */
crypto_core_ed25519_random() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_random()

/** `void crypto_core_ed25519_scalar_random(unsigned char *r)` */
crypto_core_ed25519_scalar_random() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_scalar_random()

/** `int crypto_core_ed25519_scalar_invert(unsigned char *recip, const unsigned char *s)` */
crypto_core_ed25519_scalar_invert(Bytes s) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_scalar_invert(s)

/** `void crypto_core_ed25519_scalar_negate(unsigned char *neg, const unsigned char *s)` */
crypto_core_ed25519_scalar_negate(Bytes s) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_scalar_negate(s)

/** `void crypto_core_ed25519_scalar_complement(unsigned char *comp, const unsigned char *s)` */
crypto_core_ed25519_scalar_complement(Bytes s) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_scalar_complement(s)

/** `void crypto_core_ed25519_scalar_add(unsigned char *z, const unsigned char *x, const unsigned char *y)` */
crypto_core_ed25519_scalar_add(Bytes x, Bytes y) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_scalar_add(x, y)

/** `void crypto_core_ed25519_scalar_sub(unsigned char *z, const unsigned char *x, const unsigned char *y)` */
crypto_core_ed25519_scalar_sub(Bytes x, Bytes y) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_scalar_sub(x, y)

/** `void crypto_core_ed25519_scalar_mul(unsigned char *z, const unsigned char *x, const unsigned char *y)` */
crypto_core_ed25519_scalar_mul(Bytes x, Bytes y) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_scalar_mul(x, y)

/** `void crypto_core_ed25519_scalar_reduce(unsigned char *r, const unsigned char *s)` */
crypto_core_ed25519_scalar_reduce(Bytes s) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ed25519_scalar_reduce(s)

/** `size_t crypto_core_ristretto255_bytes(void)` */
crypto_core_ristretto255_bytes() returns int:
    unsafe:
        return _crypto_core_ristretto255_bytes()

/** `size_t crypto_core_ristretto255_hashbytes(void)` */
crypto_core_ristretto255_hashbytes() returns int:
    unsafe:
        return _crypto_core_ristretto255_hashbytes()

/** `size_t crypto_core_ristretto255_scalarbytes(void)` */
crypto_core_ristretto255_scalarbytes() returns int:
    unsafe:
        return _crypto_core_ristretto255_scalarbytes()

/** `size_t crypto_core_ristretto255_nonreducedscalarbytes(void)` */
crypto_core_ristretto255_nonreducedscalarbytes() returns int:
    unsafe:
        return _crypto_core_ristretto255_nonreducedscalarbytes()

/** `int crypto_core_ristretto255_is_valid_point(const unsigned char *p)` */
crypto_core_ristretto255_is_valid_point(Bytes p) returns int unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_is_valid_point(p)

/** `int crypto_core_ristretto255_add(unsigned char *r, const unsigned char *p, const unsigned char *q)` */
crypto_core_ristretto255_add(Bytes p, Bytes q) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_add(p, q)

/** `int crypto_core_ristretto255_sub(unsigned char *r, const unsigned char *p, const unsigned char *q)` */
crypto_core_ristretto255_sub(Bytes p, Bytes q) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_sub(p, q)

/** `int crypto_core_ristretto255_from_hash(unsigned char *p, const unsigned char *r)` */
crypto_core_ristretto255_from_hash(Bytes r) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_from_hash(r)

/** `void crypto_core_ristretto255_random(unsigned char *p)` */
crypto_core_ristretto255_random() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_random()

/** `void crypto_core_ristretto255_scalar_random(unsigned char *r)` */
crypto_core_ristretto255_scalar_random() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_scalar_random()

/** `int crypto_core_ristretto255_scalar_invert(unsigned char *recip, const unsigned char *s)` */
crypto_core_ristretto255_scalar_invert(Bytes s) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_scalar_invert(s)

/** `void crypto_core_ristretto255_scalar_negate(unsigned char *neg, const unsigned char *s)` */
crypto_core_ristretto255_scalar_negate(Bytes s) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_scalar_negate(s)

/** `void crypto_core_ristretto255_scalar_complement(unsigned char *comp, const unsigned char *s)` */
crypto_core_ristretto255_scalar_complement(Bytes s) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_scalar_complement(s)

/** `void crypto_core_ristretto255_scalar_add(unsigned char *z, const unsigned char *x, const unsigned char *y)` */
crypto_core_ristretto255_scalar_add(Bytes x, Bytes y) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_scalar_add(x, y)

/** `void crypto_core_ristretto255_scalar_sub(unsigned char *z, const unsigned char *x, const unsigned char *y)` */
crypto_core_ristretto255_scalar_sub(Bytes x, Bytes y) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_scalar_sub(x, y)

/** `void crypto_core_ristretto255_scalar_mul(unsigned char *z, const unsigned char *x, const unsigned char *y)` */
crypto_core_ristretto255_scalar_mul(Bytes x, Bytes y) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_scalar_mul(x, y)

/** `void crypto_core_ristretto255_scalar_reduce(unsigned char *r, const unsigned char *s)` */
crypto_core_ristretto255_scalar_reduce(Bytes s) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_core_ristretto255_scalar_reduce(s)

/** `size_t crypto_scalarmult_ed25519_bytes(void)` */
crypto_scalarmult_ed25519_bytes() returns int:
    unsafe:
        return _crypto_scalarmult_ed25519_bytes()

/** `size_t crypto_scalarmult_ed25519_scalarbytes(void)` */
crypto_scalarmult_ed25519_scalarbytes() returns int:
    unsafe:
        return _crypto_scalarmult_ed25519_scalarbytes()

/** `int crypto_scalarmult_ed25519(unsigned char *q, const unsigned char *n, const unsigned char *p)` */
crypto_scalarmult_ed25519(Bytes n, Bytes p) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_ed25519(n, p)

/** `int crypto_scalarmult_ed25519_noclamp(unsigned char *q, const unsigned char *n, const unsigned char *p)` */
crypto_scalarmult_ed25519_noclamp(Bytes n, Bytes p) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_ed25519_noclamp(n, p)

/** `int crypto_scalarmult_ed25519_base(unsigned char *q, const unsigned char *n)` */
crypto_scalarmult_ed25519_base(Bytes n) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_ed25519_base(n)

/** `int crypto_scalarmult_ed25519_base_noclamp(unsigned char *q, const unsigned char *n)` */
crypto_scalarmult_ed25519_base_noclamp(Bytes n) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_ed25519_base_noclamp(n)

/** `size_t crypto_scalarmult_ristretto255_bytes(void)` */
crypto_scalarmult_ristretto255_bytes() returns int:
    unsafe:
        return _crypto_scalarmult_ristretto255_bytes()

/** `size_t crypto_scalarmult_ristretto255_scalarbytes(void)` */
crypto_scalarmult_ristretto255_scalarbytes() returns int:
    unsafe:
        return _crypto_scalarmult_ristretto255_scalarbytes()

/** `int crypto_scalarmult_ristretto255(unsigned char *q, const unsigned char *n, const unsigned char *p)` */
crypto_scalarmult_ristretto255(Bytes n, Bytes p) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_ristretto255(n, p)

/** `int crypto_scalarmult_ristretto255_base(unsigned char *q, const unsigned char *n)` */
crypto_scalarmult_ristretto255_base(Bytes n) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_scalarmult_ristretto255_base(n)

/** `size_t crypto_secretbox_xchacha20poly1305_keybytes(void)` */
crypto_secretbox_xchacha20poly1305_keybytes() returns int:
    unsafe:
        return _crypto_secretbox_xchacha20poly1305_keybytes()

/** `size_t crypto_secretbox_xchacha20poly1305_noncebytes(void)` */
crypto_secretbox_xchacha20poly1305_noncebytes() returns int:
    unsafe:
        return _crypto_secretbox_xchacha20poly1305_noncebytes()

/** `size_t crypto_secretbox_xchacha20poly1305_macbytes(void)` */
crypto_secretbox_xchacha20poly1305_macbytes() returns int:
    unsafe:
        return _crypto_secretbox_xchacha20poly1305_macbytes()

/** `size_t crypto_secretbox_xchacha20poly1305_messagebytes_max(void)` */
crypto_secretbox_xchacha20poly1305_messagebytes_max() returns int:
    unsafe:
        return _crypto_secretbox_xchacha20poly1305_messagebytes_max()

/** `int crypto_secretbox_xchacha20poly1305_easy(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_xchacha20poly1305_easy(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_xchacha20poly1305_easy(m, n, k)

/** `int crypto_secretbox_xchacha20poly1305_open_easy(unsigned char *m, const unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_xchacha20poly1305_open_easy(Bytes c, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_xchacha20poly1305_open_easy(c, n, k)

/** `int crypto_secretbox_xchacha20poly1305_detached(unsigned char *c, unsigned char *mac, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_xchacha20poly1305_detached(Bytes m, Bytes n, Bytes k) returns crypto_secretbox_xchacha20poly1305_detached_result unless SodiumError:
    unsafe:
        return _crypto_secretbox_xchacha20poly1305_detached(m, n, k)

/** `int crypto_secretbox_xchacha20poly1305_open_detached(unsigned char *m, const unsigned char *c, const unsigned char *mac, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_secretbox_xchacha20poly1305_open_detached(Bytes c, Bytes mac, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_secretbox_xchacha20poly1305_open_detached(c, mac, n, k)

/** `size_t crypto_pwhash_scryptsalsa208sha256_bytes_min(void)` */
crypto_pwhash_scryptsalsa208sha256_bytes_min() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_bytes_min()

/** `size_t crypto_pwhash_scryptsalsa208sha256_bytes_max(void)` */
crypto_pwhash_scryptsalsa208sha256_bytes_max() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_bytes_max()

/** `size_t crypto_pwhash_scryptsalsa208sha256_passwd_min(void)` */
crypto_pwhash_scryptsalsa208sha256_passwd_min() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_passwd_min()

/** `size_t crypto_pwhash_scryptsalsa208sha256_passwd_max(void)` */
crypto_pwhash_scryptsalsa208sha256_passwd_max() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_passwd_max()

/** `size_t crypto_pwhash_scryptsalsa208sha256_saltbytes(void)` */
crypto_pwhash_scryptsalsa208sha256_saltbytes() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_saltbytes()

/** `size_t crypto_pwhash_scryptsalsa208sha256_strbytes(void)` */
crypto_pwhash_scryptsalsa208sha256_strbytes() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_strbytes()

/** `const char *crypto_pwhash_scryptsalsa208sha256_strprefix(void)` */
crypto_pwhash_scryptsalsa208sha256_strprefix() returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_strprefix()

/** `size_t crypto_pwhash_scryptsalsa208sha256_opslimit_min(void)` */
crypto_pwhash_scryptsalsa208sha256_opslimit_min() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_opslimit_min()

/** `size_t crypto_pwhash_scryptsalsa208sha256_opslimit_max(void)` */
crypto_pwhash_scryptsalsa208sha256_opslimit_max() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_opslimit_max()

/** `size_t crypto_pwhash_scryptsalsa208sha256_memlimit_min(void)` */
crypto_pwhash_scryptsalsa208sha256_memlimit_min() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_memlimit_min()

/** `size_t crypto_pwhash_scryptsalsa208sha256_memlimit_max(void)` */
crypto_pwhash_scryptsalsa208sha256_memlimit_max() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_memlimit_max()

/** `size_t crypto_pwhash_scryptsalsa208sha256_opslimit_interactive(void)` */
crypto_pwhash_scryptsalsa208sha256_opslimit_interactive() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_opslimit_interactive()

/** `size_t crypto_pwhash_scryptsalsa208sha256_memlimit_interactive(void)` */
crypto_pwhash_scryptsalsa208sha256_memlimit_interactive() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_memlimit_interactive()

/** `size_t crypto_pwhash_scryptsalsa208sha256_opslimit_sensitive(void)` */
crypto_pwhash_scryptsalsa208sha256_opslimit_sensitive() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_opslimit_sensitive()

/** `size_t crypto_pwhash_scryptsalsa208sha256_memlimit_sensitive(void)` */
crypto_pwhash_scryptsalsa208sha256_memlimit_sensitive() returns int:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_memlimit_sensitive()

/** `int crypto_pwhash_scryptsalsa208sha256(unsigned char *const out, unsigned long long outlen, const char *const passwd, unsigned long long passwdlen, const unsigned char *const salt, unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_scryptsalsa208sha256(int outlen, Bytes passwd, Bytes salt, int opslimit, int memlimit) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256(outlen, passwd, salt, opslimit, memlimit)

/** `int crypto_pwhash_scryptsalsa208sha256_str(char out[102], const char *const passwd, unsigned long long passwdlen, unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_scryptsalsa208sha256_str(Bytes passwd, int opslimit, int memlimit) returns string unless SodiumError:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_str(passwd, opslimit, memlimit)

/** `int crypto_pwhash_scryptsalsa208sha256_str_verify(const char str[102], const char *const passwd, unsigned long long passwdlen)` */
crypto_pwhash_scryptsalsa208sha256_str_verify(string str, Bytes passwd) unless SodiumError:
    unsafe:
        _crypto_pwhash_scryptsalsa208sha256_str_verify(str, passwd)

/** `int crypto_pwhash_scryptsalsa208sha256_str_needs_rehash(const char str[102], unsigned long long opslimit, size_t memlimit)` */
crypto_pwhash_scryptsalsa208sha256_str_needs_rehash(string str, int opslimit, int memlimit) returns int unless SodiumError:
    unsafe:
        return _crypto_pwhash_scryptsalsa208sha256_str_needs_rehash(str, opslimit, memlimit)

/** `size_t crypto_stream_salsa2012_keybytes(void)` */
crypto_stream_salsa2012_keybytes() returns int:
    unsafe:
        return _crypto_stream_salsa2012_keybytes()

/** `size_t crypto_stream_salsa2012_noncebytes(void)` */
crypto_stream_salsa2012_noncebytes() returns int:
    unsafe:
        return _crypto_stream_salsa2012_noncebytes()

/** `size_t crypto_stream_salsa2012_messagebytes_max(void)` */
crypto_stream_salsa2012_messagebytes_max() returns int:
    unsafe:
        return _crypto_stream_salsa2012_messagebytes_max()

/** `int crypto_stream_salsa2012(unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_salsa2012(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa2012(clen, n, k)

/** `int crypto_stream_salsa2012_xor(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_salsa2012_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa2012_xor(m, n, k)

/** `void crypto_stream_salsa2012_keygen(unsigned char k[32])` */
crypto_stream_salsa2012_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa2012_keygen()

/** `size_t crypto_stream_salsa208_keybytes(void)` */
crypto_stream_salsa208_keybytes() returns int:
    unsafe:
        return _crypto_stream_salsa208_keybytes()

/** `size_t crypto_stream_salsa208_noncebytes(void)` */
crypto_stream_salsa208_noncebytes() returns int:
    unsafe:
        return _crypto_stream_salsa208_noncebytes()

/** `size_t crypto_stream_salsa208_messagebytes_max(void)` */
crypto_stream_salsa208_messagebytes_max() returns int:
    unsafe:
        return _crypto_stream_salsa208_messagebytes_max()

/** `int crypto_stream_salsa208(unsigned char *c, unsigned long long clen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_salsa208(int clen, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa208(clen, n, k)

/** `int crypto_stream_salsa208_xor(unsigned char *c, const unsigned char *m, unsigned long long mlen, const unsigned char *n, const unsigned char *k)` */
crypto_stream_salsa208_xor(Bytes m, Bytes n, Bytes k) returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa208_xor(m, n, k)

/** `void crypto_stream_salsa208_keygen(unsigned char k[32])` */
crypto_stream_salsa208_keygen() returns Bytes unless SodiumError:
    unsafe:
        return _crypto_stream_salsa208_keygen()

/** `SODIUM_VERSION_STRING` */
SODIUM_VERSION_STRING() returns string:
    return "1.0.18"

/** `SODIUM_LIBRARY_VERSION_MAJOR` */
SODIUM_LIBRARY_VERSION_MAJOR() returns int:
    return 10

/** `SODIUM_LIBRARY_VERSION_MINOR` */
SODIUM_LIBRARY_VERSION_MINOR() returns int:
    return 3

/** `SODIUM_SIZE_MAX` */
SODIUM_SIZE_MAX() returns int:
    return -1

/** `crypto_aead_aes256gcm_KEYBYTES` */
crypto_aead_aes256gcm_KEYBYTES() returns int:
    return 32

/** `crypto_aead_aes256gcm_NSECBYTES` */
crypto_aead_aes256gcm_NSECBYTES() returns int:
    return 0

/** `crypto_aead_aes256gcm_NPUBBYTES` */
crypto_aead_aes256gcm_NPUBBYTES() returns int:
    return 12

/** `crypto_aead_aes256gcm_ABYTES` */
crypto_aead_aes256gcm_ABYTES() returns int:
    return 16

/** `crypto_aead_aes256gcm_MESSAGEBYTES_MAX` */
crypto_aead_aes256gcm_MESSAGEBYTES_MAX() returns int:
    return 68719476704

/** `crypto_aead_chacha20poly1305_ietf_KEYBYTES` */
crypto_aead_chacha20poly1305_ietf_KEYBYTES() returns int:
    return 32

/** `crypto_aead_chacha20poly1305_ietf_NSECBYTES` */
crypto_aead_chacha20poly1305_ietf_NSECBYTES() returns int:
    return 0

/** `crypto_aead_chacha20poly1305_ietf_NPUBBYTES` */
crypto_aead_chacha20poly1305_ietf_NPUBBYTES() returns int:
    return 12

/** `crypto_aead_chacha20poly1305_ietf_ABYTES` */
crypto_aead_chacha20poly1305_ietf_ABYTES() returns int:
    return 16

/** `crypto_aead_chacha20poly1305_ietf_MESSAGEBYTES_MAX` */
crypto_aead_chacha20poly1305_ietf_MESSAGEBYTES_MAX() returns int:
    return 274877906880

/** `crypto_aead_chacha20poly1305_KEYBYTES` */
crypto_aead_chacha20poly1305_KEYBYTES() returns int:
    return 32

/** `crypto_aead_chacha20poly1305_NSECBYTES` */
crypto_aead_chacha20poly1305_NSECBYTES() returns int:
    return 0

/** `crypto_aead_chacha20poly1305_NPUBBYTES` */
crypto_aead_chacha20poly1305_NPUBBYTES() returns int:
    return 8

/** `crypto_aead_chacha20poly1305_ABYTES` */
crypto_aead_chacha20poly1305_ABYTES() returns int:
    return 16

/** `crypto_aead_chacha20poly1305_MESSAGEBYTES_MAX` */
crypto_aead_chacha20poly1305_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_aead_chacha20poly1305_IETF_KEYBYTES` */
crypto_aead_chacha20poly1305_IETF_KEYBYTES() returns int:
    return 32

/** `crypto_aead_chacha20poly1305_IETF_NSECBYTES` */
crypto_aead_chacha20poly1305_IETF_NSECBYTES() returns int:
    return 0

/** `crypto_aead_chacha20poly1305_IETF_NPUBBYTES` */
crypto_aead_chacha20poly1305_IETF_NPUBBYTES() returns int:
    return 12

/** `crypto_aead_chacha20poly1305_IETF_ABYTES` */
crypto_aead_chacha20poly1305_IETF_ABYTES() returns int:
    return 16

/** `crypto_aead_chacha20poly1305_IETF_MESSAGEBYTES_MAX` */
crypto_aead_chacha20poly1305_IETF_MESSAGEBYTES_MAX() returns int:
    return 274877906880

/** `crypto_aead_xchacha20poly1305_ietf_KEYBYTES` */
crypto_aead_xchacha20poly1305_ietf_KEYBYTES() returns int:
    return 32

/** `crypto_aead_xchacha20poly1305_ietf_NSECBYTES` */
crypto_aead_xchacha20poly1305_ietf_NSECBYTES() returns int:
    return 0

/** `crypto_aead_xchacha20poly1305_ietf_NPUBBYTES` */
crypto_aead_xchacha20poly1305_ietf_NPUBBYTES() returns int:
    return 24

/** `crypto_aead_xchacha20poly1305_ietf_ABYTES` */
crypto_aead_xchacha20poly1305_ietf_ABYTES() returns int:
    return 16

/** `crypto_aead_xchacha20poly1305_ietf_MESSAGEBYTES_MAX` */
crypto_aead_xchacha20poly1305_ietf_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_aead_xchacha20poly1305_IETF_KEYBYTES` */
crypto_aead_xchacha20poly1305_IETF_KEYBYTES() returns int:
    return 32

/** `crypto_aead_xchacha20poly1305_IETF_NSECBYTES` */
crypto_aead_xchacha20poly1305_IETF_NSECBYTES() returns int:
    return 0

/** `crypto_aead_xchacha20poly1305_IETF_NPUBBYTES` */
crypto_aead_xchacha20poly1305_IETF_NPUBBYTES() returns int:
    return 24

/** `crypto_aead_xchacha20poly1305_IETF_ABYTES` */
crypto_aead_xchacha20poly1305_IETF_ABYTES() returns int:
    return 16

/** `crypto_aead_xchacha20poly1305_IETF_MESSAGEBYTES_MAX` */
crypto_aead_xchacha20poly1305_IETF_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_auth_BYTES` */
crypto_auth_BYTES() returns int:
    return 32

/** `crypto_auth_KEYBYTES` */
crypto_auth_KEYBYTES() returns int:
    return 32

/** `crypto_auth_PRIMITIVE` */
crypto_auth_PRIMITIVE() returns string:
    return "hmacsha512256"

/** `crypto_auth_hmacsha512256_BYTES` */
crypto_auth_hmacsha512256_BYTES() returns int:
    return 32

/** `crypto_auth_hmacsha512256_KEYBYTES` */
crypto_auth_hmacsha512256_KEYBYTES() returns int:
    return 32

/** `crypto_auth_hmacsha512_BYTES` */
crypto_auth_hmacsha512_BYTES() returns int:
    return 64

/** `crypto_auth_hmacsha512_KEYBYTES` */
crypto_auth_hmacsha512_KEYBYTES() returns int:
    return 32

/** `crypto_hash_sha512_BYTES` */
crypto_hash_sha512_BYTES() returns int:
    return 64

/** `crypto_auth_hmacsha256_BYTES` */
crypto_auth_hmacsha256_BYTES() returns int:
    return 32

/** `crypto_auth_hmacsha256_KEYBYTES` */
crypto_auth_hmacsha256_KEYBYTES() returns int:
    return 32

/** `crypto_hash_sha256_BYTES` */
crypto_hash_sha256_BYTES() returns int:
    return 32

/** `crypto_box_SEEDBYTES` */
crypto_box_SEEDBYTES() returns int:
    return 32

/** `crypto_box_PUBLICKEYBYTES` */
crypto_box_PUBLICKEYBYTES() returns int:
    return 32

/** `crypto_box_SECRETKEYBYTES` */
crypto_box_SECRETKEYBYTES() returns int:
    return 32

/** `crypto_box_NONCEBYTES` */
crypto_box_NONCEBYTES() returns int:
    return 24

/** `crypto_box_MACBYTES` */
crypto_box_MACBYTES() returns int:
    return 16

/** `crypto_box_MESSAGEBYTES_MAX` */
crypto_box_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_box_PRIMITIVE` */
crypto_box_PRIMITIVE() returns string:
    return "curve25519xsalsa20poly1305"

/** `crypto_box_BEFORENMBYTES` */
crypto_box_BEFORENMBYTES() returns int:
    return 32

/** `crypto_box_SEALBYTES` */
crypto_box_SEALBYTES() returns int:
    return 48

/** `crypto_box_ZEROBYTES` */
crypto_box_ZEROBYTES() returns int:
    return 32

/** `crypto_box_BOXZEROBYTES` */
crypto_box_BOXZEROBYTES() returns int:
    return 16

/** `crypto_box_curve25519xsalsa20poly1305_SEEDBYTES` */
crypto_box_curve25519xsalsa20poly1305_SEEDBYTES() returns int:
    return 32

/** `crypto_box_curve25519xsalsa20poly1305_PUBLICKEYBYTES` */
crypto_box_curve25519xsalsa20poly1305_PUBLICKEYBYTES() returns int:
    return 32

/** `crypto_box_curve25519xsalsa20poly1305_SECRETKEYBYTES` */
crypto_box_curve25519xsalsa20poly1305_SECRETKEYBYTES() returns int:
    return 32

/** `crypto_box_curve25519xsalsa20poly1305_BEFORENMBYTES` */
crypto_box_curve25519xsalsa20poly1305_BEFORENMBYTES() returns int:
    return 32

/** `crypto_box_curve25519xsalsa20poly1305_NONCEBYTES` */
crypto_box_curve25519xsalsa20poly1305_NONCEBYTES() returns int:
    return 24

/** `crypto_box_curve25519xsalsa20poly1305_MACBYTES` */
crypto_box_curve25519xsalsa20poly1305_MACBYTES() returns int:
    return 16

/** `crypto_box_curve25519xsalsa20poly1305_MESSAGEBYTES_MAX` */
crypto_box_curve25519xsalsa20poly1305_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_box_curve25519xsalsa20poly1305_BOXZEROBYTES` */
crypto_box_curve25519xsalsa20poly1305_BOXZEROBYTES() returns int:
    return 16

/** `crypto_box_curve25519xsalsa20poly1305_ZEROBYTES` */
crypto_box_curve25519xsalsa20poly1305_ZEROBYTES() returns int:
    return 32

/** `crypto_stream_xsalsa20_KEYBYTES` */
crypto_stream_xsalsa20_KEYBYTES() returns int:
    return 32

/** `crypto_stream_xsalsa20_NONCEBYTES` */
crypto_stream_xsalsa20_NONCEBYTES() returns int:
    return 24

/** `crypto_stream_xsalsa20_MESSAGEBYTES_MAX` */
crypto_stream_xsalsa20_MESSAGEBYTES_MAX() returns int:
    return -1

/** `crypto_core_hsalsa20_OUTPUTBYTES` */
crypto_core_hsalsa20_OUTPUTBYTES() returns int:
    return 32

/** `crypto_core_hsalsa20_INPUTBYTES` */
crypto_core_hsalsa20_INPUTBYTES() returns int:
    return 16

/** `crypto_core_hsalsa20_KEYBYTES` */
crypto_core_hsalsa20_KEYBYTES() returns int:
    return 32

/** `crypto_core_hsalsa20_CONSTBYTES` */
crypto_core_hsalsa20_CONSTBYTES() returns int:
    return 16

/** `crypto_core_hchacha20_OUTPUTBYTES` */
crypto_core_hchacha20_OUTPUTBYTES() returns int:
    return 32

/** `crypto_core_hchacha20_INPUTBYTES` */
crypto_core_hchacha20_INPUTBYTES() returns int:
    return 16

/** `crypto_core_hchacha20_KEYBYTES` */
crypto_core_hchacha20_KEYBYTES() returns int:
    return 32

/** `crypto_core_hchacha20_CONSTBYTES` */
crypto_core_hchacha20_CONSTBYTES() returns int:
    return 16

/** `crypto_core_salsa20_OUTPUTBYTES` */
crypto_core_salsa20_OUTPUTBYTES() returns int:
    return 64

/** `crypto_core_salsa20_INPUTBYTES` */
crypto_core_salsa20_INPUTBYTES() returns int:
    return 16

/** `crypto_core_salsa20_KEYBYTES` */
crypto_core_salsa20_KEYBYTES() returns int:
    return 32

/** `crypto_core_salsa20_CONSTBYTES` */
crypto_core_salsa20_CONSTBYTES() returns int:
    return 16

/** `crypto_core_salsa2012_OUTPUTBYTES` */
crypto_core_salsa2012_OUTPUTBYTES() returns int:
    return 64

/** `crypto_core_salsa2012_INPUTBYTES` */
crypto_core_salsa2012_INPUTBYTES() returns int:
    return 16

/** `crypto_core_salsa2012_KEYBYTES` */
crypto_core_salsa2012_KEYBYTES() returns int:
    return 32

/** `crypto_core_salsa2012_CONSTBYTES` */
crypto_core_salsa2012_CONSTBYTES() returns int:
    return 16

/** `crypto_core_salsa208_OUTPUTBYTES` */
crypto_core_salsa208_OUTPUTBYTES() returns int:
    return 64

/** `crypto_core_salsa208_INPUTBYTES` */
crypto_core_salsa208_INPUTBYTES() returns int:
    return 16

/** `crypto_core_salsa208_KEYBYTES` */
crypto_core_salsa208_KEYBYTES() returns int:
    return 32

/** `crypto_core_salsa208_CONSTBYTES` */
crypto_core_salsa208_CONSTBYTES() returns int:
    return 16

/** `crypto_generichash_BYTES_MIN` */
crypto_generichash_BYTES_MIN() returns int:
    return 16

/** `crypto_generichash_BYTES_MAX` */
crypto_generichash_BYTES_MAX() returns int:
    return 64

/** `crypto_generichash_BYTES` */
crypto_generichash_BYTES() returns int:
    return 32

/** `crypto_generichash_KEYBYTES_MIN` */
crypto_generichash_KEYBYTES_MIN() returns int:
    return 16

/** `crypto_generichash_KEYBYTES_MAX` */
crypto_generichash_KEYBYTES_MAX() returns int:
    return 64

/** `crypto_generichash_KEYBYTES` */
crypto_generichash_KEYBYTES() returns int:
    return 32

/** `crypto_generichash_PRIMITIVE` */
crypto_generichash_PRIMITIVE() returns string:
    return "blake2b"

/** `crypto_generichash_blake2b_BYTES_MIN` */
crypto_generichash_blake2b_BYTES_MIN() returns int:
    return 16

/** `crypto_generichash_blake2b_BYTES_MAX` */
crypto_generichash_blake2b_BYTES_MAX() returns int:
    return 64

/** `crypto_generichash_blake2b_BYTES` */
crypto_generichash_blake2b_BYTES() returns int:
    return 32

/** `crypto_generichash_blake2b_KEYBYTES_MIN` */
crypto_generichash_blake2b_KEYBYTES_MIN() returns int:
    return 16

/** `crypto_generichash_blake2b_KEYBYTES_MAX` */
crypto_generichash_blake2b_KEYBYTES_MAX() returns int:
    return 64

/** `crypto_generichash_blake2b_KEYBYTES` */
crypto_generichash_blake2b_KEYBYTES() returns int:
    return 32

/** `crypto_generichash_blake2b_SALTBYTES` */
crypto_generichash_blake2b_SALTBYTES() returns int:
    return 16

/** `crypto_generichash_blake2b_PERSONALBYTES` */
crypto_generichash_blake2b_PERSONALBYTES() returns int:
    return 16

/** `crypto_hash_BYTES` */
crypto_hash_BYTES() returns int:
    return 64

/** `crypto_hash_PRIMITIVE` */
crypto_hash_PRIMITIVE() returns string:
    return "sha512"

/** `crypto_kdf_BYTES_MIN` */
crypto_kdf_BYTES_MIN() returns int:
    return 16

/** `crypto_kdf_BYTES_MAX` */
crypto_kdf_BYTES_MAX() returns int:
    return 64

/** `crypto_kdf_CONTEXTBYTES` */
crypto_kdf_CONTEXTBYTES() returns int:
    return 8

/** `crypto_kdf_KEYBYTES` */
crypto_kdf_KEYBYTES() returns int:
    return 32

/** `crypto_kdf_PRIMITIVE` */
crypto_kdf_PRIMITIVE() returns string:
    return "blake2b"

/** `crypto_kdf_blake2b_BYTES_MIN` */
crypto_kdf_blake2b_BYTES_MIN() returns int:
    return 16

/** `crypto_kdf_blake2b_BYTES_MAX` */
crypto_kdf_blake2b_BYTES_MAX() returns int:
    return 64

/** `crypto_kdf_blake2b_CONTEXTBYTES` */
crypto_kdf_blake2b_CONTEXTBYTES() returns int:
    return 8

/** `crypto_kdf_blake2b_KEYBYTES` */
crypto_kdf_blake2b_KEYBYTES() returns int:
    return 32

/** `crypto_kx_PUBLICKEYBYTES` */
crypto_kx_PUBLICKEYBYTES() returns int:
    return 32

/** `crypto_kx_SECRETKEYBYTES` */
crypto_kx_SECRETKEYBYTES() returns int:
    return 32

/** `crypto_kx_SEEDBYTES` */
crypto_kx_SEEDBYTES() returns int:
    return 32

/** `crypto_kx_SESSIONKEYBYTES` */
crypto_kx_SESSIONKEYBYTES() returns int:
    return 32

/** `crypto_kx_PRIMITIVE` */
crypto_kx_PRIMITIVE() returns string:
    return "x25519blake2b"

/** `crypto_onetimeauth_BYTES` */
crypto_onetimeauth_BYTES() returns int:
    return 16

/** `crypto_onetimeauth_KEYBYTES` */
crypto_onetimeauth_KEYBYTES() returns int:
    return 32

/** `crypto_onetimeauth_PRIMITIVE` */
crypto_onetimeauth_PRIMITIVE() returns string:
    return "poly1305"

/** `crypto_onetimeauth_poly1305_BYTES` */
crypto_onetimeauth_poly1305_BYTES() returns int:
    return 16

/** `crypto_onetimeauth_poly1305_KEYBYTES` */
crypto_onetimeauth_poly1305_KEYBYTES() returns int:
    return 32

/** `crypto_pwhash_ALG_ARGON2I13` */
crypto_pwhash_ALG_ARGON2I13() returns int:
    return 1

/** `crypto_pwhash_ALG_ARGON2ID13` */
crypto_pwhash_ALG_ARGON2ID13() returns int:
    return 2

/** `crypto_pwhash_ALG_DEFAULT` */
crypto_pwhash_ALG_DEFAULT() returns int:
    return 2

/** `crypto_pwhash_BYTES_MIN` */
crypto_pwhash_BYTES_MIN() returns int:
    return 16

/** `crypto_pwhash_BYTES_MAX` */
crypto_pwhash_BYTES_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_PASSWD_MIN` */
crypto_pwhash_PASSWD_MIN() returns int:
    return 0

/** `crypto_pwhash_PASSWD_MAX` */
crypto_pwhash_PASSWD_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_SALTBYTES` */
crypto_pwhash_SALTBYTES() returns int:
    return 16

/** `crypto_pwhash_STRBYTES` */
crypto_pwhash_STRBYTES() returns int:
    return 128

/** `crypto_pwhash_STRPREFIX` */
crypto_pwhash_STRPREFIX() returns string:
    return "$argon2id$"

/** `crypto_pwhash_OPSLIMIT_MIN` */
crypto_pwhash_OPSLIMIT_MIN() returns int:
    return 1

/** `crypto_pwhash_OPSLIMIT_MAX` */
crypto_pwhash_OPSLIMIT_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_MEMLIMIT_MIN` */
crypto_pwhash_MEMLIMIT_MIN() returns int:
    return 8192

/** `crypto_pwhash_MEMLIMIT_MAX` */
crypto_pwhash_MEMLIMIT_MAX() returns int:
    return 4398046510080

/** `crypto_pwhash_OPSLIMIT_INTERACTIVE` */
crypto_pwhash_OPSLIMIT_INTERACTIVE() returns int:
    return 2

/** `crypto_pwhash_MEMLIMIT_INTERACTIVE` */
crypto_pwhash_MEMLIMIT_INTERACTIVE() returns int:
    return 67108864

/** `crypto_pwhash_OPSLIMIT_MODERATE` */
crypto_pwhash_OPSLIMIT_MODERATE() returns int:
    return 3

/** `crypto_pwhash_MEMLIMIT_MODERATE` */
crypto_pwhash_MEMLIMIT_MODERATE() returns int:
    return 268435456

/** `crypto_pwhash_OPSLIMIT_SENSITIVE` */
crypto_pwhash_OPSLIMIT_SENSITIVE() returns int:
    return 4

/** `crypto_pwhash_MEMLIMIT_SENSITIVE` */
crypto_pwhash_MEMLIMIT_SENSITIVE() returns int:
    return 1073741824

/** `crypto_pwhash_PRIMITIVE` */
crypto_pwhash_PRIMITIVE() returns string:
    return "argon2i"

/** `crypto_pwhash_argon2i_ALG_ARGON2I13` */
crypto_pwhash_argon2i_ALG_ARGON2I13() returns int:
    return 1

/** `crypto_pwhash_argon2i_BYTES_MIN` */
crypto_pwhash_argon2i_BYTES_MIN() returns int:
    return 16

/** `crypto_pwhash_argon2i_BYTES_MAX` */
crypto_pwhash_argon2i_BYTES_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_argon2i_PASSWD_MIN` */
crypto_pwhash_argon2i_PASSWD_MIN() returns int:
    return 0

/** `crypto_pwhash_argon2i_PASSWD_MAX` */
crypto_pwhash_argon2i_PASSWD_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_argon2i_SALTBYTES` */
crypto_pwhash_argon2i_SALTBYTES() returns int:
    return 16

/** `crypto_pwhash_argon2i_STRBYTES` */
crypto_pwhash_argon2i_STRBYTES() returns int:
    return 128

/** `crypto_pwhash_argon2i_STRPREFIX` */
crypto_pwhash_argon2i_STRPREFIX() returns string:
    return "$argon2i$"

/** `crypto_pwhash_argon2i_OPSLIMIT_MIN` */
crypto_pwhash_argon2i_OPSLIMIT_MIN() returns int:
    return 3

/** `crypto_pwhash_argon2i_OPSLIMIT_MAX` */
crypto_pwhash_argon2i_OPSLIMIT_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_argon2i_MEMLIMIT_MIN` */
crypto_pwhash_argon2i_MEMLIMIT_MIN() returns int:
    return 8192

/** `crypto_pwhash_argon2i_MEMLIMIT_MAX` */
crypto_pwhash_argon2i_MEMLIMIT_MAX() returns int:
    return 4398046510080

/** `crypto_pwhash_argon2i_OPSLIMIT_INTERACTIVE` */
crypto_pwhash_argon2i_OPSLIMIT_INTERACTIVE() returns int:
    return 4

/** `crypto_pwhash_argon2i_MEMLIMIT_INTERACTIVE` */
crypto_pwhash_argon2i_MEMLIMIT_INTERACTIVE() returns int:
    return 33554432

/** `crypto_pwhash_argon2i_OPSLIMIT_MODERATE` */
crypto_pwhash_argon2i_OPSLIMIT_MODERATE() returns int:
    return 6

/** `crypto_pwhash_argon2i_MEMLIMIT_MODERATE` */
crypto_pwhash_argon2i_MEMLIMIT_MODERATE() returns int:
    return 134217728

/** `crypto_pwhash_argon2i_OPSLIMIT_SENSITIVE` */
crypto_pwhash_argon2i_OPSLIMIT_SENSITIVE() returns int:
    return 8

/** `crypto_pwhash_argon2i_MEMLIMIT_SENSITIVE` */
crypto_pwhash_argon2i_MEMLIMIT_SENSITIVE() returns int:
    return 536870912

/** `crypto_pwhash_argon2id_ALG_ARGON2ID13` */
crypto_pwhash_argon2id_ALG_ARGON2ID13() returns int:
    return 2

/** `crypto_pwhash_argon2id_BYTES_MIN` */
crypto_pwhash_argon2id_BYTES_MIN() returns int:
    return 16

/** `crypto_pwhash_argon2id_BYTES_MAX` */
crypto_pwhash_argon2id_BYTES_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_argon2id_PASSWD_MIN` */
crypto_pwhash_argon2id_PASSWD_MIN() returns int:
    return 0

/** `crypto_pwhash_argon2id_PASSWD_MAX` */
crypto_pwhash_argon2id_PASSWD_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_argon2id_SALTBYTES` */
crypto_pwhash_argon2id_SALTBYTES() returns int:
    return 16

/** `crypto_pwhash_argon2id_STRBYTES` */
crypto_pwhash_argon2id_STRBYTES() returns int:
    return 128

/** `crypto_pwhash_argon2id_STRPREFIX` */
crypto_pwhash_argon2id_STRPREFIX() returns string:
    return "$argon2id$"

/** `crypto_pwhash_argon2id_OPSLIMIT_MIN` */
crypto_pwhash_argon2id_OPSLIMIT_MIN() returns int:
    return 1

/** `crypto_pwhash_argon2id_OPSLIMIT_MAX` */
crypto_pwhash_argon2id_OPSLIMIT_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_argon2id_MEMLIMIT_MIN` */
crypto_pwhash_argon2id_MEMLIMIT_MIN() returns int:
    return 8192

/** `crypto_pwhash_argon2id_MEMLIMIT_MAX` */
crypto_pwhash_argon2id_MEMLIMIT_MAX() returns int:
    return 4398046510080

/** `crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE` */
crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE() returns int:
    return 2

/** `crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE` */
crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE() returns int:
    return 67108864

/** `crypto_pwhash_argon2id_OPSLIMIT_MODERATE` */
crypto_pwhash_argon2id_OPSLIMIT_MODERATE() returns int:
    return 3

/** `crypto_pwhash_argon2id_MEMLIMIT_MODERATE` */
crypto_pwhash_argon2id_MEMLIMIT_MODERATE() returns int:
    return 268435456

/** `crypto_pwhash_argon2id_OPSLIMIT_SENSITIVE` */
crypto_pwhash_argon2id_OPSLIMIT_SENSITIVE() returns int:
    return 4

/** `crypto_pwhash_argon2id_MEMLIMIT_SENSITIVE` */
crypto_pwhash_argon2id_MEMLIMIT_SENSITIVE() returns int:
    return 1073741824

/** `crypto_scalarmult_BYTES` */
crypto_scalarmult_BYTES() returns int:
    return 32

/** `crypto_scalarmult_SCALARBYTES` */
crypto_scalarmult_SCALARBYTES() returns int:
    return 32

/** `crypto_scalarmult_PRIMITIVE` */
crypto_scalarmult_PRIMITIVE() returns string:
    return "curve25519"

/** `crypto_scalarmult_curve25519_BYTES` */
crypto_scalarmult_curve25519_BYTES() returns int:
    return 32

/** `crypto_scalarmult_curve25519_SCALARBYTES` */
crypto_scalarmult_curve25519_SCALARBYTES() returns int:
    return 32

/** `crypto_secretbox_KEYBYTES` */
crypto_secretbox_KEYBYTES() returns int:
    return 32

/** `crypto_secretbox_NONCEBYTES` */
crypto_secretbox_NONCEBYTES() returns int:
    return 24

/** `crypto_secretbox_MACBYTES` */
crypto_secretbox_MACBYTES() returns int:
    return 16

/** `crypto_secretbox_PRIMITIVE` */
crypto_secretbox_PRIMITIVE() returns string:
    return "xsalsa20poly1305"

/** `crypto_secretbox_MESSAGEBYTES_MAX` */
crypto_secretbox_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_secretbox_ZEROBYTES` */
crypto_secretbox_ZEROBYTES() returns int:
    return 32

/** `crypto_secretbox_BOXZEROBYTES` */
crypto_secretbox_BOXZEROBYTES() returns int:
    return 16

/** `crypto_secretbox_xsalsa20poly1305_KEYBYTES` */
crypto_secretbox_xsalsa20poly1305_KEYBYTES() returns int:
    return 32

/** `crypto_secretbox_xsalsa20poly1305_NONCEBYTES` */
crypto_secretbox_xsalsa20poly1305_NONCEBYTES() returns int:
    return 24

/** `crypto_secretbox_xsalsa20poly1305_MACBYTES` */
crypto_secretbox_xsalsa20poly1305_MACBYTES() returns int:
    return 16

/** `crypto_secretbox_xsalsa20poly1305_MESSAGEBYTES_MAX` */
crypto_secretbox_xsalsa20poly1305_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_secretbox_xsalsa20poly1305_BOXZEROBYTES` */
crypto_secretbox_xsalsa20poly1305_BOXZEROBYTES() returns int:
    return 16

/** `crypto_secretbox_xsalsa20poly1305_ZEROBYTES` */
crypto_secretbox_xsalsa20poly1305_ZEROBYTES() returns int:
    return 32

/** `crypto_secretstream_xchacha20poly1305_ABYTES` */
crypto_secretstream_xchacha20poly1305_ABYTES() returns int:
    return 17

/** `crypto_secretstream_xchacha20poly1305_HEADERBYTES` */
crypto_secretstream_xchacha20poly1305_HEADERBYTES() returns int:
    return 24

/** `crypto_secretstream_xchacha20poly1305_KEYBYTES` */
crypto_secretstream_xchacha20poly1305_KEYBYTES() returns int:
    return 32

/** `crypto_secretstream_xchacha20poly1305_MESSAGEBYTES_MAX` */
crypto_secretstream_xchacha20poly1305_MESSAGEBYTES_MAX() returns int:
    return 274877906816

/** `crypto_secretstream_xchacha20poly1305_TAG_MESSAGE` */
crypto_secretstream_xchacha20poly1305_TAG_MESSAGE() returns int:
    return 0

/** `crypto_secretstream_xchacha20poly1305_TAG_PUSH` */
crypto_secretstream_xchacha20poly1305_TAG_PUSH() returns int:
    return 1

/** `crypto_secretstream_xchacha20poly1305_TAG_REKEY` */
crypto_secretstream_xchacha20poly1305_TAG_REKEY() returns int:
    return 2

/** `crypto_secretstream_xchacha20poly1305_TAG_FINAL` */
crypto_secretstream_xchacha20poly1305_TAG_FINAL() returns int:
    return 3

/** `crypto_stream_chacha20_KEYBYTES` */
crypto_stream_chacha20_KEYBYTES() returns int:
    return 32

/** `crypto_stream_chacha20_NONCEBYTES` */
crypto_stream_chacha20_NONCEBYTES() returns int:
    return 8

/** `crypto_stream_chacha20_MESSAGEBYTES_MAX` */
crypto_stream_chacha20_MESSAGEBYTES_MAX() returns int:
    return -1

/** `crypto_stream_chacha20_ietf_KEYBYTES` */
crypto_stream_chacha20_ietf_KEYBYTES() returns int:
    return 32

/** `crypto_stream_chacha20_ietf_NONCEBYTES` */
crypto_stream_chacha20_ietf_NONCEBYTES() returns int:
    return 12

/** `crypto_stream_chacha20_ietf_MESSAGEBYTES_MAX` */
crypto_stream_chacha20_ietf_MESSAGEBYTES_MAX() returns int:
    return 274877906944

/** `crypto_stream_chacha20_IETF_KEYBYTES` */
crypto_stream_chacha20_IETF_KEYBYTES() returns int:
    return 32

/** `crypto_stream_chacha20_IETF_NONCEBYTES` */
crypto_stream_chacha20_IETF_NONCEBYTES() returns int:
    return 12

/** `crypto_stream_chacha20_IETF_MESSAGEBYTES_MAX` */
crypto_stream_chacha20_IETF_MESSAGEBYTES_MAX() returns int:
    return 274877906944

/** `crypto_shorthash_BYTES` */
crypto_shorthash_BYTES() returns int:
    return 8

/** `crypto_shorthash_KEYBYTES` */
crypto_shorthash_KEYBYTES() returns int:
    return 16

/** `crypto_shorthash_PRIMITIVE` */
crypto_shorthash_PRIMITIVE() returns string:
    return "siphash24"

/** `crypto_shorthash_siphash24_BYTES` */
crypto_shorthash_siphash24_BYTES() returns int:
    return 8

/** `crypto_shorthash_siphash24_KEYBYTES` */
crypto_shorthash_siphash24_KEYBYTES() returns int:
    return 16

/** `crypto_shorthash_siphashx24_BYTES` */
crypto_shorthash_siphashx24_BYTES() returns int:
    return 16

/** `crypto_shorthash_siphashx24_KEYBYTES` */
crypto_shorthash_siphashx24_KEYBYTES() returns int:
    return 16

/** `crypto_sign_BYTES` */
crypto_sign_BYTES() returns int:
    return 64

/** `crypto_sign_SEEDBYTES` */
crypto_sign_SEEDBYTES() returns int:
    return 32

/** `crypto_sign_PUBLICKEYBYTES` */
crypto_sign_PUBLICKEYBYTES() returns int:
    return 32

/** `crypto_sign_SECRETKEYBYTES` */
crypto_sign_SECRETKEYBYTES() returns int:
    return 64

/** `crypto_sign_MESSAGEBYTES_MAX` */
crypto_sign_MESSAGEBYTES_MAX() returns int:
    return -65

/** `crypto_sign_PRIMITIVE` */
crypto_sign_PRIMITIVE() returns string:
    return "ed25519"

/** `crypto_sign_ed25519_BYTES` */
crypto_sign_ed25519_BYTES() returns int:
    return 64

/** `crypto_sign_ed25519_SEEDBYTES` */
crypto_sign_ed25519_SEEDBYTES() returns int:
    return 32

/** `crypto_sign_ed25519_PUBLICKEYBYTES` */
crypto_sign_ed25519_PUBLICKEYBYTES() returns int:
    return 32

/** `crypto_sign_ed25519_SECRETKEYBYTES` */
crypto_sign_ed25519_SECRETKEYBYTES() returns int:
    return 64

/** `crypto_sign_ed25519_MESSAGEBYTES_MAX` */
crypto_sign_ed25519_MESSAGEBYTES_MAX() returns int:
    return -65

/** `crypto_stream_KEYBYTES` */
crypto_stream_KEYBYTES() returns int:
    return 32

/** `crypto_stream_NONCEBYTES` */
crypto_stream_NONCEBYTES() returns int:
    return 24

/** `crypto_stream_MESSAGEBYTES_MAX` */
crypto_stream_MESSAGEBYTES_MAX() returns int:
    return -1

/** `crypto_stream_PRIMITIVE` */
crypto_stream_PRIMITIVE() returns string:
    return "xsalsa20"

/** `crypto_stream_salsa20_KEYBYTES` */
crypto_stream_salsa20_KEYBYTES() returns int:
    return 32

/** `crypto_stream_salsa20_NONCEBYTES` */
crypto_stream_salsa20_NONCEBYTES() returns int:
    return 8

/** `crypto_stream_salsa20_MESSAGEBYTES_MAX` */
crypto_stream_salsa20_MESSAGEBYTES_MAX() returns int:
    return -1

/** `crypto_verify_16_BYTES` */
crypto_verify_16_BYTES() returns int:
    return 16

/** `crypto_verify_32_BYTES` */
crypto_verify_32_BYTES() returns int:
    return 32

/** `crypto_verify_64_BYTES` */
crypto_verify_64_BYTES() returns int:
    return 64

/** `randombytes_BYTES_MAX` */
randombytes_BYTES_MAX() returns int:
    return 4294967295

/** `randombytes_SEEDBYTES` */
randombytes_SEEDBYTES() returns int:
    return 32

/** `sodium_base64_VARIANT_ORIGINAL` */
sodium_base64_VARIANT_ORIGINAL() returns int:
    return 1

/** `sodium_base64_VARIANT_ORIGINAL_NO_PADDING` */
sodium_base64_VARIANT_ORIGINAL_NO_PADDING() returns int:
    return 3

/** `sodium_base64_VARIANT_URLSAFE` */
sodium_base64_VARIANT_URLSAFE() returns int:
    return 5

/** `sodium_base64_VARIANT_URLSAFE_NO_PADDING` */
sodium_base64_VARIANT_URLSAFE_NO_PADDING() returns int:
    return 7

/** `crypto_box_curve25519xchacha20poly1305_SEEDBYTES` */
crypto_box_curve25519xchacha20poly1305_SEEDBYTES() returns int:
    return 32

/** `crypto_box_curve25519xchacha20poly1305_PUBLICKEYBYTES` */
crypto_box_curve25519xchacha20poly1305_PUBLICKEYBYTES() returns int:
    return 32

/** `crypto_box_curve25519xchacha20poly1305_SECRETKEYBYTES` */
crypto_box_curve25519xchacha20poly1305_SECRETKEYBYTES() returns int:
    return 32

/** `crypto_box_curve25519xchacha20poly1305_BEFORENMBYTES` */
crypto_box_curve25519xchacha20poly1305_BEFORENMBYTES() returns int:
    return 32

/** `crypto_box_curve25519xchacha20poly1305_NONCEBYTES` */
crypto_box_curve25519xchacha20poly1305_NONCEBYTES() returns int:
    return 24

/** `crypto_box_curve25519xchacha20poly1305_MACBYTES` */
crypto_box_curve25519xchacha20poly1305_MACBYTES() returns int:
    return 16

/** `crypto_box_curve25519xchacha20poly1305_MESSAGEBYTES_MAX` */
crypto_box_curve25519xchacha20poly1305_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_box_curve25519xchacha20poly1305_SEALBYTES` */
crypto_box_curve25519xchacha20poly1305_SEALBYTES() returns int:
    return 48

/** `crypto_stream_xchacha20_KEYBYTES` */
crypto_stream_xchacha20_KEYBYTES() returns int:
    return 32

/** `crypto_stream_xchacha20_NONCEBYTES` */
crypto_stream_xchacha20_NONCEBYTES() returns int:
    return 24

/** `crypto_stream_xchacha20_MESSAGEBYTES_MAX` */
crypto_stream_xchacha20_MESSAGEBYTES_MAX() returns int:
    return -1

/** `crypto_core_ed25519_BYTES` */
crypto_core_ed25519_BYTES() returns int:
    return 32

/** `crypto_core_ed25519_UNIFORMBYTES` */
crypto_core_ed25519_UNIFORMBYTES() returns int:
    return 32

/** `crypto_core_ed25519_HASHBYTES` */
crypto_core_ed25519_HASHBYTES() returns int:
    return 64

/** `crypto_core_ed25519_SCALARBYTES` */
crypto_core_ed25519_SCALARBYTES() returns int:
    return 32

/** `crypto_core_ed25519_NONREDUCEDSCALARBYTES` */
crypto_core_ed25519_NONREDUCEDSCALARBYTES() returns int:
    return 64

/** `crypto_core_ristretto255_BYTES` */
crypto_core_ristretto255_BYTES() returns int:
    return 32

/** `crypto_core_ristretto255_HASHBYTES` */
crypto_core_ristretto255_HASHBYTES() returns int:
    return 64

/** `crypto_core_ristretto255_SCALARBYTES` */
crypto_core_ristretto255_SCALARBYTES() returns int:
    return 32

/** `crypto_core_ristretto255_NONREDUCEDSCALARBYTES` */
crypto_core_ristretto255_NONREDUCEDSCALARBYTES() returns int:
    return 64

/** `crypto_scalarmult_ed25519_BYTES` */
crypto_scalarmult_ed25519_BYTES() returns int:
    return 32

/** `crypto_scalarmult_ed25519_SCALARBYTES` */
crypto_scalarmult_ed25519_SCALARBYTES() returns int:
    return 32

/** `crypto_scalarmult_ristretto255_BYTES` */
crypto_scalarmult_ristretto255_BYTES() returns int:
    return 32

/** `crypto_scalarmult_ristretto255_SCALARBYTES` */
crypto_scalarmult_ristretto255_SCALARBYTES() returns int:
    return 32

/** `crypto_secretbox_xchacha20poly1305_KEYBYTES` */
crypto_secretbox_xchacha20poly1305_KEYBYTES() returns int:
    return 32

/** `crypto_secretbox_xchacha20poly1305_NONCEBYTES` */
crypto_secretbox_xchacha20poly1305_NONCEBYTES() returns int:
    return 24

/** `crypto_secretbox_xchacha20poly1305_MACBYTES` */
crypto_secretbox_xchacha20poly1305_MACBYTES() returns int:
    return 16

/** `crypto_secretbox_xchacha20poly1305_MESSAGEBYTES_MAX` */
crypto_secretbox_xchacha20poly1305_MESSAGEBYTES_MAX() returns int:
    return -17

/** `crypto_pwhash_scryptsalsa208sha256_BYTES_MIN` */
crypto_pwhash_scryptsalsa208sha256_BYTES_MIN() returns int:
    return 16

/** `crypto_pwhash_scryptsalsa208sha256_BYTES_MAX` */
crypto_pwhash_scryptsalsa208sha256_BYTES_MAX() returns int:
    return 137438953440

/** `crypto_pwhash_scryptsalsa208sha256_PASSWD_MIN` */
crypto_pwhash_scryptsalsa208sha256_PASSWD_MIN() returns int:
    return 0

/** `crypto_pwhash_scryptsalsa208sha256_PASSWD_MAX` */
crypto_pwhash_scryptsalsa208sha256_PASSWD_MAX() returns int:
    return -1

/** `crypto_pwhash_scryptsalsa208sha256_SALTBYTES` */
crypto_pwhash_scryptsalsa208sha256_SALTBYTES() returns int:
    return 32

/** `crypto_pwhash_scryptsalsa208sha256_STRBYTES` */
crypto_pwhash_scryptsalsa208sha256_STRBYTES() returns int:
    return 102

/** `crypto_pwhash_scryptsalsa208sha256_STRPREFIX` */
crypto_pwhash_scryptsalsa208sha256_STRPREFIX() returns string:
    return "$7$"

/** `crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_MIN` */
crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_MIN() returns int:
    return 32768

/** `crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_MAX` */
crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_MAX() returns int:
    return 4294967295

/** `crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_MIN` */
crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_MIN() returns int:
    return 16777216

/** `crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_MAX` */
crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_MAX() returns int:
    return 68719476736

/** `crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_INTERACTIVE` */
crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_INTERACTIVE() returns int:
    return 524288

/** `crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_INTERACTIVE` */
crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_INTERACTIVE() returns int:
    return 16777216

/** `crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_SENSITIVE` */
crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_SENSITIVE() returns int:
    return 33554432

/** `crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_SENSITIVE` */
crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_SENSITIVE() returns int:
    return 1073741824

/** `crypto_stream_salsa2012_KEYBYTES` */
crypto_stream_salsa2012_KEYBYTES() returns int:
    return 32

/** `crypto_stream_salsa2012_NONCEBYTES` */
crypto_stream_salsa2012_NONCEBYTES() returns int:
    return 8

/** `crypto_stream_salsa2012_MESSAGEBYTES_MAX` */
crypto_stream_salsa2012_MESSAGEBYTES_MAX() returns int:
    return -1

/** `crypto_stream_salsa208_KEYBYTES` */
crypto_stream_salsa208_KEYBYTES() returns int:
    return 32

/** `crypto_stream_salsa208_NONCEBYTES` */
crypto_stream_salsa208_NONCEBYTES() returns int:
    return 8

/** `crypto_stream_salsa208_MESSAGEBYTES_MAX` */
crypto_stream_salsa208_MESSAGEBYTES_MAX() returns int:
    return -1

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=49781759954278)
