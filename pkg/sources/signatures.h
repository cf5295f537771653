// Tags signed with SSH keys, for a project that says who may release what:
//
//   signers:
//     "https://github.com/acme": ["ssh-ed25519 AAAA..."]
//
// Git checks the signature. It does not check that the tag object bears the name that it was asked for by, so a signed
// `v1.0.0` could be served as `v9.0.0`. We compare the name and the commit ourselves.

#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pkg/sources/git.h"

namespace august::pkg {

/// Public keys, by URL prefix.
using Signers = std::map<std::string, std::vector<std::string>>;

/// `TYPE BASE64`, and perhaps a comment: a line of an `id_*.pub` file.
bool IsPublicKey(std::string_view text);
/// The start of a git request, up to the repository at most.
bool IsRepositoryPrefix(std::string_view text);

/// Whether the repository lies under the prefix, however either is spelt.
bool IsUnderPrefix(const std::string& repository, const std::string& prefix);
/// The entry with the longest prefix that the repository lies under, or null.
const Signers::value_type* FindSigners(const Signers& signers, const std::string& repository);

/// Asks the server for the annotated tag that the request names, and returns its text.
Result<std::string> FetchTag(GitCache& git, const Request& request);

/// Succeeds if the text is a tag of the request's name, on that commit, which one of the keys has signed. It needs no
/// connection. Fails with `PACKAGE_SIGNATURE`.
Result<void> VerifyTag(const GitCache& git, const Request& request, const std::string& commit, const std::string& tag,
                       const std::vector<std::string>& keys);

}  // namespace august::pkg
