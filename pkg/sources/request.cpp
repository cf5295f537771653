#include "pkg/sources/request.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <vector>

#include "pkg/manifest/manifest.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kLongestRequest = 2048;
constexpr size_t kNone = std::string_view::npos;

/// Unicode's default order for ASCII. Other bytes follow the letters.
int CollationRank(unsigned char byte) {
  constexpr std::string_view kPunctuation = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
  if (std::isalnum(byte) || byte >= 0x80) return 256 + std::tolower(byte);
  size_t position = kPunctuation.find(static_cast<char>(byte));
  return position == kNone ? byte - 256 : static_cast<int>(position);
}

bool Consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Cuts the text at the first separator, and returns what followed it.
std::optional<std::string_view> CutAt(std::string_view& text, std::string_view separator) {
  size_t position = text.find(separator);
  if (position == kNone) return std::nullopt;
  std::string_view rest = text.substr(position + separator.size());
  text = text.substr(0, position);
  return rest;
}

bool HasControl(std::string_view text) {
  return std::any_of(text.begin(), text.end(), [](unsigned char byte) { return std::iscntrl(byte) != 0; });
}

bool IsMadeOf(std::string_view text, std::string_view punctuation) {
  return std::all_of(text.begin(), text.end(),
                     [&](unsigned char byte) { return std::isalnum(byte) || punctuation.find(byte) != kNone; });
}

Error Malformed(std::string reason) {
  return {"PACKAGE", std::move(reason)};
}

Result<std::string> PercentDecode(std::string_view text) {
  std::string decoded;
  for (size_t index = 0; index < text.size(); ++index) {
    if (text[index] != '%') {
      decoded += text[index];
      continue;
    }
    std::string digits = ToLower(text.substr(index + 1, 2));
    if (!IsLowerHex(digits, 2, 2)) return Malformed("a `%` must be followed by two hexadecimal digits");
    decoded += static_cast<char>(std::stoi(digits, nullptr, 16));
    index += 2;
  }
  if (HasControl(decoded) || FindInvalidUtf8(decoded) != kNone)
    return Malformed("it encodes something that is not text");
  return decoded;
}

/// Escapes what a URL's path may not hold, and the extra characters.
std::string PercentEncode(std::string_view text, std::string_view extra = "") {
  constexpr std::string_view kReserved = " \"#<>?`{}";
  std::string encoded;
  for (char byte : text) {
    auto code = static_cast<unsigned char>(byte);
    bool escaped = code >= 0x80 || kReserved.find(byte) != kNone || extra.find(byte) != kNone;
    encoded += escaped ? fmt::format("%{:02X}", code) : std::string(1, byte);
  }
  return encoded;
}

/// The host in lower case and without the default port. Only SSH may name a user.
Result<std::string> NormalizeAuthority(std::string_view scheme, std::string_view authority) {
  if (scheme == "file") {
    if (authority.empty() || authority == "localhost") return "";
    return Malformed("a `git+file` URL needs an absolute path, as in `git+file:///srv/geo`");
  }

  std::string user;
  if (std::optional<std::string_view> host = CutAt(authority, "@")) {
    if (scheme != "ssh" || !IsMadeOf(authority, "._-") || authority.starts_with('-')) {
      return Malformed("it holds credentials, which would be written into the lock")
          .Help("leave them to git's credential helper or your SSH configuration");
    }
    user = std::string(authority) + "@";
    authority = *host;
  }

  if (scheme == "https" && authority.ends_with(":443")) authority.remove_suffix(4);
  if (authority.empty() || authority.starts_with('-') || !IsMadeOf(authority, "._-:[]")) {
    return Malformed("it does not name a host");
  }
  size_t colon = authority.rfind(':');
  if (colon != kNone && !authority.ends_with(']') && !ParseInteger(authority.substr(colon + 1))) {
    return Malformed("what follows the host's `:` is not a port; a path starts with `/`");
  }
  return user + ToLower(authority);
}

Result<std::string> ParseFolder(std::string_view path) {
  std::vector<std::string> segments;
  std::string decoded = AUG_TRY(PercentDecode(path));
  for (std::string_view segment : Split(decoded, '/')) {
    if (segment.starts_with('_') || segment.starts_with('.')) {
      return Malformed(fmt::format("the folder `{}` is private", segment));
    }
    if (!segment.empty()) segments.emplace_back(segment);
  }
  return Join(segments, "/");
}

/// `REVISION[/FOLDER]`, which follows `/tree/` in the address of a folder's page.
Result<void> ParseTreePath(std::string_view path, Request& request) {
  if (request.revision != "HEAD") return Malformed("it names a revision twice, after `/tree/` and after `#`");

  std::string_view folder = CutAt(path, "/").value_or("");
  request.revision = AUG_TRY(PercentDecode(path));
  request.folder = AUG_TRY(ParseFolder(folder));
  return {};
}

/// `OWNER/REPOSITORY[/tree/REVISION][/FOLDER]`, as the browser shows it.
Result<void> ParseGitHubPath(std::string_view path, Request& request) {
  std::string_view owner = path;
  std::string_view name = CutAt(owner, "/").value_or("");
  std::string_view folder = CutAt(name, "/").value_or("");
  if (name.ends_with(".git")) name.remove_suffix(4);
  if (owner.empty() || name.empty()) return Malformed("a GitHub URL names an owner and a repository");

  request.repository = fmt::format("https://github.com/{}/{}.git", PercentEncode(owner), PercentEncode(name));
  if (Consume(folder, "tree/")) return ParseTreePath(folder, request);
  request.folder = AUG_TRY(ParseFolder(folder));
  return {};
}

/// `PATH[//FOLDER]` on any host, or `PATH/-/tree/REVISION[/FOLDER]` as GitLab shows it.
Result<void> ParseOtherPath(std::string_view scheme, std::string_view host, std::string_view path, Request& request) {
  if (std::optional<std::string_view> page = scheme == "https" ? CutAt(path, "/-/tree/") : std::nullopt) {
    AUG_TRY(ParseTreePath(*page, request));
  } else {
    // A repository at the host's root has no path before the `//`.
    std::string_view folder = path.starts_with('/') ? std::exchange(path, "") : CutAt(path, "//").value_or("");
    request.folder = AUG_TRY(ParseFolder(folder));
  }

  request.repository = fmt::format("{}://{}/{}", scheme, host, PercentEncode(path));
  return {};
}

Result<void> CheckUrl(std::string_view url) {
  if (url.find('?') != kNone) return Malformed("a repository's URL takes no query");

  std::string decoded = AUG_TRY(PercentDecode(url));
  if (decoded.find('\\') != kNone) return Malformed("a URL separates folders with `/`, not `\\`");
  for (std::string_view segment : Split(decoded, '/')) {
    if (segment == "." || segment == "..") return Malformed("a URL may not hold `.` or `..` as a folder");
  }
  return {};
}

Result<void> ParseGit(std::string_view url, Request& request) {
  request.kind = Request::Kind::kGit;
  std::string_view fragment = CutAt(url, "#").value_or("");
  request.revision = fragment.empty() ? "HEAD" : AUG_TRY(PercentDecode(fragment));

  // GitLab adds this to the addresses of its pages.
  for (std::string_view query : {"?ref_type=heads", "?ref_type=tags"}) {
    if (url.ends_with(query)) url.remove_suffix(query.size());
  }
  AUG_TRY(CheckUrl(url));

  std::string_view scheme = url;
  std::string_view authority = CutAt(scheme, "://").value_or("");
  std::string_view path = CutAt(authority, "/").value_or("");
  std::string host = AUG_TRY(NormalizeAuthority(scheme, authority));
  AUG_TRY(scheme == "https" && host == "github.com" ? ParseGitHubPath(path, request)
                                                    : ParseOtherPath(scheme, host, path, request));

  if (IsRevision(request.revision)) return {};
  return Malformed(fmt::format("`{}` cannot be a tag, branch or commit", request.revision));
}

Result<void> ParseNpm(std::string_view text, Request& request) {
  request.kind = Request::Kind::kNpm;
  size_t separator = text.find('@', 1);
  request.name = text.substr(0, separator);
  request.version = separator == kNone ? "" : text.substr(separator + 1);
  if (!IsPackageName(request.name)) return Malformed(fmt::format("`{}` is not a package name", request.name));
  if (!IsVersion(request.version)) return Malformed("it needs an exact version, as in `npm:geo@1.2.0`");
  return {};
}

Result<void> Parse(std::string_view text, Request& request) {
  if (text.size() > kLongestRequest) return Malformed(fmt::format("it is longer than {} bytes", kLongestRequest));
  if (HasControl(text) || FindInvalidUtf8(text) != kNone) return Malformed("it holds something that is not text");
  if (text.starts_with("https://")) return ParseGit(text, request);
  for (std::string_view prefix : {"git+https://", "git+ssh://", "git+file://"}) {
    if (text.starts_with(prefix)) return ParseGit(text.substr(prefix.find('+') + 1), request);
  }
  if (Consume(text, "npm:")) return ParseNpm(text, request);

  if (size_t colon = text.find(':'); text.starts_with("git@") && colon != kNone) {
    return Malformed("an SSH address must be written as a URL")
        .Help(fmt::format("write `git+ssh://{}/{}`", text.substr(0, colon), text.substr(colon + 1)));
  }

  Consume(text, "file:");
  if (!text.starts_with('.') && !text.starts_with('/')) {
    return Malformed("it is neither a repository, a registry package nor a path")
        .Help("write `https://HOST/PATH#TAG`, `git+ssh://USER@HOST/PATH#TAG`, `npm:NAME@VERSION` or `./PATH`");
  }
  request.path = text;
  return {};
}

/// The request as an error may show it: cut short, and without anything that could be a secret.
std::string Redacted(std::string_view text) {
  constexpr size_t kLongestShown = 200;
  bool had_query = CutAt(text, "?").has_value();
  std::string shown(text);
  size_t scheme_end = shown.find("://");
  size_t at = shown.rfind('@');
  if (scheme_end != kNone && at != kNone && at > scheme_end) shown.replace(scheme_end + 3, at - scheme_end - 3, "***");
  return shown.substr(0, kLongestShown) + (had_query ? "?***" : "");
}

}  // namespace

bool Collated::operator()(std::string_view left, std::string_view right) const {
  for (size_t index = 0; index < std::min(left.size(), right.size()); ++index) {
    if (left[index] == right[index]) continue;
    int difference = CollationRank(left[index]) - CollationRank(right[index]);
    if (difference != 0) return difference < 0;
  }
  // Of texts that differ only in case, the lower-case one comes first, and it has the higher bytes.
  return left.size() != right.size() ? left.size() < right.size() : left > right;
}

/// Tools for monorepos write tags such as `geo@1.2.0` and `@acme/geo@1.2.0`.
bool IsRevision(std::string_view text) {
  Consume(text, "@");
  return !text.empty() && IsMadeOf(text.substr(0, 1), "") && IsMadeOf(text, "._/+-@") && text.find("..") == kNone &&
         !text.ends_with('/');
}

Result<Request> ParseRequest(std::string_view text) {
  Request request;
  request.text = text;
  if (Result<void> parsed = Parse(text, request); !parsed) {
    return parsed.TakeError().Context(fmt::format("`{}` is not a valid request", Redacted(text)));
  }
  return request;
}

std::string GitRequestText(const Request& request, std::string_view folder, std::string_view revision) {
  std::string text = (request.repository.starts_with("https:") ? "" : "git+") + request.repository;
  if (!folder.empty()) text += (text.ends_with('/') ? "/" : "//") + PercentEncode(folder, "%");
  return fmt::format("{}#{}", text, revision);
}

std::string WithVersion(const Request& request, const std::string& version) {
  if (request.kind == Request::Kind::kNpm) return fmt::format("npm:{}@{}", request.name, version);

  // That fails where the old revision is part of the path.
  std::string respelt = fmt::format("{}#{}", request.text.substr(0, request.text.find('#')), version);
  return ParseRequest(respelt) ? respelt : GitRequestText(request, request.folder, version);
}

std::string CanonicalRepository(std::string_view url) {
  Result<std::string> decoded = PercentDecode(url);
  std::string lowered = ToLower(decoded ? std::string_view(*decoded) : url);
  std::string_view scheme = lowered;
  std::string_view host = CutAt(scheme, "://").value_or("");
  std::string_view path = CutAt(host, "/").value_or("");

  host = host.substr(host.find('@') + 1);
  for (std::string_view ending : {":443", ":22", "."}) {
    if (host.ends_with(ending)) host.remove_suffix(ending.size());
  }
  Consume(host, "www.");
  if (scheme.ends_with("file")) host = "";
  for (std::string_view ending : {"/", ".git", "/"}) {
    if (path.ends_with(ending)) path.remove_suffix(ending.size());
  }
  return path.empty() ? std::string(host) : fmt::format("{}/{}", host, path);
}

std::string SourceOf(const Request& request) {
  if (request.kind == Request::Kind::kGit) return CanonicalRepository(request.repository) + "//" + request.folder;
  return request.kind == Request::Kind::kNpm ? "npm:" + request.name : "";
}

std::string UrlKey(std::string_view text) {
  return "url_" + Sha256(text).substr(0, 20);
}

std::string AliasFromName(std::string_view name) {
  std::string lowered = ToLower(name.substr(name.rfind('/') + 1));
  std::string_view rest = lowered;
  for (std::string_view prefix : {"aug-", "aug_", "august-", "august_"}) {
    if (Consume(rest, prefix)) break;
  }

  std::string alias;
  bool in_run = false;
  for (char letter : rest) {
    bool allowed = IsMadeOf({&letter, 1}, "_");
    if (allowed || !in_run) alias += allowed ? letter : '_';
    in_run = !allowed;
  }
  return alias;
}

}  // namespace august::pkg
