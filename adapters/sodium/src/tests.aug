import everything from generated

_bytes(string hex) returns Bytes unless SodiumError:
    return sodium_hex2bin(bin_maxlen=hex.length(), hex)

/** The message with which a secret box refuses this key. */
_refusal(int keyLength) returns string:
    try:
        crypto_secretbox_easy(m="hello".bytes(), n=randombytes_buf(size=24), k=randombytes_buf(size=keyLength))
        return "none"
    catch SodiumError failure:
        return $"{failure.code}: {failure.message}"

test _bytes:
    when "a standard gives the answer":
        it "has the SHA-256 of FIPS 180, also in pieces":
            digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
            assertEqual(actual=crypto_hash_sha256(in_="abc".bytes()).hex(), expected=digest)
            own crypto_hash_sha256_state state = crypto_hash_sha256_state_new()
            crypto_hash_sha256_init(state)
            for piece in ["a", "", "bc"]:
                crypto_hash_sha256_update(state, in_=piece.bytes())
            assertEqual(actual=sodium_bin2hex(bin=crypto_hash_sha256_final(state)), expected=digest)
        it "has the BLAKE2b of RFC 7693, from a state that is aligned to 64 bytes":
            own crypto_generichash_blake2b_state state = crypto_generichash_blake2b_state_new()
            crypto_generichash_init(state, outlen=64)
            crypto_generichash_update(state, in_="abc".bytes())
            assert(crypto_generichash_final(state, outlen=64).hex().startsWith(prefix="ba80a53f981c4d0d6a2797b69f12f6e9"))
        it "has the Poly1305 tag of RFC 8439":
            k = _bytes(hex="85d6be7857556d337f4452fe42d506a80103808afb0db2fd4abff6af4149f51b")
            tag = crypto_onetimeauth(in_="Cryptographic Forum Research Group".bytes(), k)
            assertEqual(actual=tag.hex(), expected="a8061dc1305136c6c22b8baf0c0127a9")
        it "has the first Ed25519 key and signature of RFC 8032":
            keys = crypto_sign_seed_keypair(seed=_bytes(hex="9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60"))
            assertEqual(actual=keys.pk.hex(), expected="d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a")
            sig = crypto_sign_detached(m="".bytes(), sk=keys.sk)
            assert(sig.hex().startsWith(prefix="e5564300c360ac729086e2cc806e828a"))
            crypto_sign_verify_detached(sig, m="".bytes(), pk=keys.pk)
        it "has the X25519 key of RFC 7748":
            n = _bytes(hex="77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a")
            assertEqual(actual=crypto_scalarmult_base(n).hex(), expected="8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a")
    when "a message is sealed":
        m = "attack at dawn".bytes()
        k = crypto_secretbox_keygen()
        n = randombytes_buf(size=24)
        it "opens again, in every kind of box":
            assertEqual(actual=crypto_secretbox_open_easy(c=crypto_secretbox_easy(m, n, k), n, k), expected=m)
            c = crypto_aead_xchacha20poly1305_ietf_encrypt(m, ad=n, npub=n, k)
            assertEqual(actual=crypto_aead_xchacha20poly1305_ietf_decrypt(c, ad=n, npub=n, k), expected=m)
            keys = crypto_box_keypair()
            assertEqual(actual=crypto_box_seal_open(c=crypto_box_seal(m, pk=keys.pk), pk=keys.pk, sk=keys.sk), expected=m)
        it "does not open once it is cut" for length in [(0,), (15,), (29,)]:
            try:
                crypto_secretbox_open_easy(c=crypto_secretbox_easy(m, n, k).slice(start=0, end=length), n, k)
                assert(false)
            catch SodiumError failure:
                assertEqual(actual=failure.code, expected=-1)
        it "refuses a key of the wrong size" for keyLength in [(0,), (31,), (33,)]:
            assertEqual(actual=_refusal(keyLength), expected="-1: the length of `k` must be 32")
    when "a password is hashed":
        it "verifies against its string":
            str = crypto_pwhash_str(passwd="secret".bytes(), opslimit=1, memlimit=8192)
            assert(str.startsWith(prefix="$argon2id$"))
            crypto_pwhash_str_verify(str, passwd="secret".bytes())
