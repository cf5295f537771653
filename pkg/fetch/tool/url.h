// Addresses, and the credentials that go with them.

#pragma once

#include <string>

#include "pkg/settings/settings.h"

namespace august::pkg {

struct Url {
  /// Accepts only HTTPS and HTTP.
  static Result<Url> Parse(const std::string& text);

  bool is_secure() const { return scheme == "https"; }
  bool SharesOrigin(const Url& other) const {
    return scheme == other.scheme && host == other.host && port == other.port;
  }

  std::string text;
  std::string scheme;
  std::string host;
  std::string port;
  /// For messages: without the user, password or query, any of which may be a secret.
  std::string shown;
};

struct Credential {
  /// Empty if there is none.
  std::string token;
  /// For messages: where it came from, or where one could be put.
  std::string description;
};

/// The token for `host:port`, else for the host, else on GitHub one from the environment. None goes over plain HTTP.
Credential FindCredential(const Settings& settings, const Url& url);

}  // namespace august::pkg
