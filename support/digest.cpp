#include "support/digest.h"

// The functions of OpenSSL 1.1.1 run the same code as EVP, without first loading its providers.
#define OPENSSL_API_COMPAT 10101
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>

#include "support/interrupt.h"

namespace august {

template <class Context, auto Init, auto Update, auto Final, size_t Length>
class Hasher::StateOf final : public State {
 public:
  StateOf() { Init(&context_); }
  void Add(std::string_view data) override { Update(&context_, data.data(), data.size()); }
  std::string Finish() override {
    std::string digest(Length, '\0');
    Final(reinterpret_cast<unsigned char*>(digest.data()), &context_);
    return digest;
  }

 private:
  Context context_{};
};

Hasher::Hasher(Algorithm algorithm) {
  if (algorithm == Algorithm::kSha512) {
    state_ = std::make_unique<StateOf<SHA512_CTX, SHA512_Init, SHA512_Update, SHA512_Final, SHA512_DIGEST_LENGTH>>();
  } else if (algorithm == Algorithm::kSha384) {
    state_ = std::make_unique<StateOf<SHA512_CTX, SHA384_Init, SHA384_Update, SHA384_Final, SHA384_DIGEST_LENGTH>>();
  } else if (algorithm == Algorithm::kSha1) {
    state_ = std::make_unique<StateOf<SHA_CTX, SHA1_Init, SHA1_Update, SHA1_Final, SHA_DIGEST_LENGTH>>();
  } else {
    state_ = std::make_unique<StateOf<SHA256_CTX, SHA256_Init, SHA256_Update, SHA256_Final, SHA256_DIGEST_LENGTH>>();
  }
}

Hasher& Hasher::Add(std::string_view data) {
  state_->Add(data);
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
  return state_->Finish();
}

std::string Hasher::FinishHex() {
  return ToHex(FinishBytes());
}

std::string Hasher::FinishBase64() {
  return ToBase64(FinishBytes());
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
  std::string text(2 * bytes.size(), '\0');
  for (char* digit = text.data(); unsigned char byte : bytes) {
    *digit++ = kDigits[byte >> 4];
    *digit++ = kDigits[byte & 15];
  }
  return text;
}

std::string ToBase64(std::string_view bytes) {
  std::string text(bytes.size() / 3 * 4 + 5, '\0');
  text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                              reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size())));
  return text;
}

std::string FromBase64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                             reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));

  // OpenSSL counts a byte for each `=`.
  int padding = text.ends_with("==") + text.ends_with('=');
  bytes.resize(std::max(size - padding, 0));
  return bytes;
}

bool IsLowerHex(std::string_view text, size_t shortest, size_t longest) {
  auto is_digit = [](char byte) { return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'f'); };
  return text.size() >= shortest && text.size() <= longest &&
         static_cast<size_t>(std::ranges::count_if(text, is_digit)) == text.size();
}

bool IsSha256(std::string_view text) {
  constexpr size_t kLength = 64;
  return IsLowerHex(text, kLength, kLength);
}

}  // namespace august
