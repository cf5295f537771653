#include "pkg/sources/signatures.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "pkg/sources/git_command.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kLongestTag = size_t{64} << 10;

Error Refusal(std::string message) {
  return {"PACKAGE_SIGNATURE", std::move(message)};
}

Error NotSigned(const Request& request) {
  return Refusal(fmt::format("the tag `{}` has no SSH signature", request.revision))
      .Help("ask the package's author for a tag made by `git tag -s`, with `gpg.format` set to `ssh`");
}

/// The value of a header line of a tag: `object`, `type` and `tag` are its first three.
std::string_view Header(std::string_view tag, size_t line, std::string_view key) {
  std::vector<std::string_view> lines = Split(tag, '\n');
  return line < lines.size() && lines[line].starts_with(key) ? lines[line].substr(key.size()) : "";
}

Result<void> CheckSubject(const Request& request, const std::string& commit, const std::string& tag) {
  std::string name(Header(tag, 2, "tag "));
  if (name != request.revision && "tags/" + name != request.revision && "refs/tags/" + name != request.revision) {
    return Refusal(fmt::format("the tag `{}` was made under another name, `{}`", request.revision, name))
        .Help("one release is being passed off as another; tell the repository's owner");
  }

  std::string object(Header(tag, 0, "object "));
  if (object == commit) return {};
  return Refusal(fmt::format("the tag `{}` names {}, and not the commit {}", name, ShortCommit(object),
                             ShortCommit(commit)))
      .Help("if the tag has moved since it was locked, `august-pkg update` takes the signed commit");
}

/// A file for `gpg.ssh.allowedSignersFile`. Git does not compare the principal with the tagger, so any will do.
std::string AllowedSigners(const std::vector<std::string>& keys) {
  std::string text;
  for (const std::string& key : keys) text += fmt::format("signer namespaces=\"git\" {}\n", key);
  return text;
}

Result<void> AskGit(const GitCache& git, const Request& request, const std::string& commit, const std::string& tag,
                    const std::string& allowed) {
  TemporaryDirectory staging = AUG_TRY(git.Stage());
  Path repository = staging.path() / "tag";
  AUG_TRY(CreateRepository(repository, commit.size()));
  AUG_TRY(WriteFile(staging.path() / "allowed", allowed));
  std::string id(Trim(AUG_TRY(Git(repository, {"hash-object", "-t", "tag", "-w", "--stdin"}, tag))));

  // Git picks the program by the kind of signature, and any key in the user's GnuPG keyring would satisfy that one.
  ProcessResult verdict =
      AUG_TRY(RunGit(repository, {"-c", "gpg.ssh.allowedSignersFile=" + (staging.path() / "allowed").string(), "-c",
                                  "gpg.openpgp.program=false", "-c", "gpg.x509.program=false", "verify-tag", id}));
  if (verdict.ok()) return {};
  return Refusal(fmt::format("none of the keys under `signers` has signed the tag `{}`", request.revision))
      .Cause(GitComplaint(verdict))
      .Help("if its author has a new key, confirm that with them and add it; checking needs `ssh-keygen`");
}

}  // namespace

bool IsPublicKey(std::string_view text) {
  std::vector<std::string_view> words = Split(text, ' ');
  auto is_base64 = [](unsigned char letter) {
    return std::isalnum(letter) || letter == '+' || letter == '/' || letter == '=';
  };
  bool has_type = text.starts_with("ssh-") || text.starts_with("ecdsa-") || text.starts_with("sk-");
  return has_type && text.find_first_of("\r\n") == std::string_view::npos && words.size() >= 2 &&
         words[1].starts_with("AAAA") && std::ranges::all_of(words[1], is_base64);
}

bool IsRepositoryPrefix(std::string_view text) {
  for (std::string_view scheme : {"https://", "git+https://", "git+ssh://", "git+file://"}) {
    if (!text.starts_with(scheme)) continue;
    return text.find("//", scheme.size()) == std::string_view::npos &&
           text.find_first_of("#?*") == std::string_view::npos;
  }
  return false;
}

bool IsUnderPrefix(const std::string& repository, const std::string& prefix) {
  // `acme` does not cover `acme-labs`, but `aug-` is plainly meant to cover `aug-geo`.
  std::string start = CanonicalRepository(prefix);
  if (!start.ends_with('-') && !start.ends_with('_')) start += "/";
  return (CanonicalRepository(repository) + "/").starts_with(start);
}

const Signers::value_type* FindSigners(const Signers& signers, const std::string& repository) {
  const Signers::value_type* longest = nullptr;
  for (const Signers::value_type& entry : signers) {
    if (!IsUnderPrefix(repository, entry.first)) continue;
    if (longest == nullptr || CanonicalRepository(entry.first).size() > CanonicalRepository(longest->first).size()) {
      longest = &entry;
    }
  }
  return longest;
}

Result<std::string> FetchTag(GitCache& git, const Request& request) {
  std::optional<Reference> reference = AUG_TRY(git.FindReference(request));
  if (!reference || !reference->is_tag()) {
    return Refusal(fmt::format("`{}` is not a tag, and `signers` asks for a signed one", request.revision))
        .Help("request a release by its tag");
  }
  if (reference->id == reference->commit) return NotSigned(request);

  std::string tag = AUG_TRY(git.ReadTag(request.repository, *reference));
  if (tag.size() > kLongestTag || FindInvalidUtf8(tag) != std::string::npos || tag.find('\0') != std::string::npos) {
    return Refusal(fmt::format("the tag `{}` cannot be kept in the lock", request.revision))
        .Cause(fmt::format("it must be UTF-8 text of at most {}", FormatSize(kLongestTag)));
  }
  return tag;
}

Result<void> VerifyTag(const GitCache& git, const Request& request, const std::string& commit, const std::string& tag,
                       const std::vector<std::string>& keys) {
  if (tag.find("\n-----BEGIN SSH SIGNATURE-----") == std::string::npos) return NotSigned(request);
  AUG_TRY(CheckSubject(request, commit, tag));

  // Checking takes four processes, and every edit of the project comes this way. So a success is remembered.
  std::string allowed = AllowedSigners(keys);
  Path verdict = git.EntryPath(request.repository, "signed_" + Hasher().AddField(tag).AddField(allowed).FinishHex());
  if (Exists(verdict)) return {};

  AUG_TRY(AskGit(git, request, commit, tag, allowed));
  return WriteFile(verdict, "");
}

}  // namespace august::pkg
