// Addresses, and the credentials that go with them.

#pragma once

#include <string>
#include <string_view>

#include "pkg/fetch/client.h"
#include "pkg/settings/settings.h"

namespace august::pkg {

struct Url {
  /// Accepts only HTTPS and HTTP. With a base, the text may be relative to it.
  static Result<Url> Parse(const std::string& text, const Url* base = nullptr);

  bool is_secure() const { return scheme == "https"; }
  bool SharesOrigin(const Url& other) const {
    return scheme == other.scheme && host == other.host && port == other.port;
  }

  std::string text;
  std::string scheme;
  std::string host;
  std::string port;
  /// Still percent-encoded.
  std::string path;
  /// For messages: without the user, password or query, any of which may be a secret.
  std::string shown;
};

std::string PercentDecoded(std::string_view text);

/// The token for `host:port`, else for the host, else on GitHub one from the environment. None goes over plain HTTP.
Credential FindCredential(const Settings& settings, const Url& url);

}  // namespace august::pkg
