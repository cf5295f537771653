// npm's own settings, which say where a package's registry is and how to log in to it. A mistake here installs a
// stranger's package of the same name, so they are found and ranked exactly as npm does it. The first to have a key
// wins:
//
//   npm_config_* variables,   the project's .npmrc,   ~/.npmrc,   the global file
//
//   @acme:registry=https://npm.acme.example/                  beats `registry` from every level
//   //npm.acme.example/:_authToken=${ACME_TOKEN}              for URLs that start so

#pragma once

#include <map>
#include <string>

#include "pkg/fetch/client.h"
#include "support/files.h"

namespace august::pkg {

class NpmConfig {
 public:
  /// Reads the files that npm would read in this folder. `registry`, unless empty, beats npm's default registry.
  static Result<NpmConfig> Load(const Path& folder, const std::string& registry);

  /// The URL of the package's registry, with a final `/`.
  Result<std::string> RegistryFor(const std::string& package) const;
  /// What to send to a URL on behalf of that registry.
  Credential CredentialFor(const std::string& url, const std::string& registry) const;

 private:
  struct Setting {
    std::string value;
    /// The file or variable, for messages.
    std::string origin;
  };

  void ReadEnvironment();
  Result<void> ReadFile(const Path& file);
  /// Empty if it is not set.
  std::string Get(const std::string& key) const;
  /// The credential under the longest key that the URL starts with.
  Credential FindCredential(const std::string& url) const;

  std::map<std::string, Setting> settings_;
};

}  // namespace august::pkg
