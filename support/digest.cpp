#include "support/digest.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "support/interrupt.h"

namespace august {
namespace {

void Require(bool succeeded) {
  if (!succeeded) Panic("OpenSSL cannot compute a digest");
}

/// A statically linked OpenSSL cannot load the modules that the host's configuration may name, so that is not read.
const EVP_MD* Fetch(const char* name) {
  Require(OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG | OPENSSL_INIT_NO_ATEXIT | OPENSSL_INIT_NO_ADD_ALL_CIPHERS |
                                  OPENSSL_INIT_NO_ADD_ALL_DIGESTS | OPENSSL_INIT_NO_LOAD_CRYPTO_STRINGS,
                              nullptr) == 1);
  return EVP_MD_fetch(nullptr, name, nullptr);
}

const EVP_MD* Implementation(Hasher::Algorithm algorithm) {
  if (algorithm == Hasher::Algorithm::kSha512) {
    static const EVP_MD* const kSha512 = Fetch("SHA512");
    return kSha512;
  }
  static const EVP_MD* const kSha256 = Fetch("SHA256");
  return kSha256;
}

}  // namespace

Hasher::Hasher(Algorithm algorithm) : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  Require(context_ && EVP_DigestInit_ex(context_.get(), Implementation(algorithm), nullptr) == 1);
}

Hasher& Hasher::Add(std::string_view data) {
  Require(EVP_DigestUpdate(context_.get(), data.data(), data.size()) == 1);
  return *this;
}

Hasher& Hasher::AddField(std::string_view data) {
  return Add(std::to_string(data.size()) + ":").Add(data);
}

Result<void> Hasher::AddFile(const Path& path) {
  File file = AUG_TRY(File::OpenForReading(path));
  char buffer[1 << 16];
  while (size_t count = AUG_TRY(file.Read(buffer, sizeof buffer))) {
    Add({buffer, count});
    AUG_TRY(CheckInterrupt());
  }
  return {};
}

std::string Hasher::FinishBytes() {
  unsigned char digest[EVP_MAX_MD_SIZE];
  unsigned size = 0;
  Require(EVP_DigestFinal_ex(context_.get(), digest, &size) == 1);
  return {reinterpret_cast<char*>(digest), size};
}

std::string Hasher::FinishHex() {
  return ToHex(FinishBytes());
}

std::string Hasher::FinishBase64() {
  std::string digest = FinishBytes();
  unsigned char text[2 * EVP_MAX_MD_SIZE];
  EVP_EncodeBlock(text, reinterpret_cast<unsigned char*>(digest.data()), static_cast<int>(digest.size()));
  return reinterpret_cast<char*>(text);
}

std::string Sha256(std::string_view data) {
  return Hasher().Add(data).FinishHex();
}

Result<std::string> Sha256OfFile(const Path& path) {
  Hasher hasher;
  AUG_TRY(hasher.AddFile(path));
  return hasher.FinishHex();
}

std::string ToHex(std::string_view bytes) {
  constexpr char kDigits[] = "0123456789abcdef";
  std::string text;
  for (unsigned char byte : bytes) text.append({kDigits[byte >> 4], kDigits[byte & 15]});
  return text;
}

bool IsLowerHex(std::string_view text, size_t shortest, size_t longest) {
  return text.size() >= shortest && text.size() <= longest &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool IsSha256(std::string_view text) {
  constexpr size_t kLength = 64;
  return IsLowerHex(text, kLength, kLength);
}

}  // namespace august
