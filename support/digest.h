// Cryptographic digests, through OpenSSL.

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "support/files.h"

namespace august {

/// A digest computed piece by piece.
class Hasher {
 public:
  /// SHA-1 is weak: it is here for formats that know nothing better.
  enum class Algorithm : uint8_t { kSha256, kSha512, kSha384, kSha1 };

  explicit Hasher(Algorithm algorithm = Algorithm::kSha256);

  Hasher& Add(std::string_view data);
  /// Adds the data with its length, so that a list of fields has one reading.
  Hasher& AddField(std::string_view data);
  Result<void> AddFile(const Path& path);

  /// The digest as raw bytes, lowercase hexadecimal or padded base64. Call one of them, once.
  std::string FinishBytes();
  std::string FinishHex();
  std::string FinishBase64();

 private:
  class State {
   public:
    virtual ~State() = default;
    virtual void Add(std::string_view data) = 0;
    virtual std::string Finish() = 0;
  };
  template <class Context, auto Init, auto Update, auto Final, size_t Length>
  class StateOf;

  std::unique_ptr<State> state_;
};

/// SHA-256, as 64 lowercase hexadecimal digits.
std::string Sha256(std::string_view data);
Result<std::string> Sha256OfFile(const Path& path);

std::string ToHex(std::string_view bytes);
std::string ToBase64(std::string_view bytes);
/// Empty if the text is not padded base64.
std::string FromBase64(std::string_view text);
/// Whether the text is all lowercase hexadecimal digits, and of a length within the bounds.
bool IsLowerHex(std::string_view text, size_t shortest, size_t longest);
/// Whether the text has the form that Sha256 gives.
bool IsSha256(std::string_view text);

}  // namespace august
