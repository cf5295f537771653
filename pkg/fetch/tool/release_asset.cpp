#include "pkg/fetch/tool/release_asset.h"

#include <fmt/core.h>

#include "support/foreign_json.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr uint64_t kReleaseByteLimit = uint64_t{16} << 20;

/// The order's own terms, at another address.
Result<void> Ask(Network& network, DownloadOrder order, const std::string& url, const Path& file) {
  order.url = AUG_TRY(Url::Parse(url));
  std::optional<DownloadFailure> failure = DownloadUrl(network, order, file);
  if (failure) return std::move(failure->error);
  return {};
}

Result<int64_t> FindAssetId(Network& network, const ReleaseAsset& asset, int idle_timeout_seconds,
                            const Path& scratch) {
  DownloadOrder order{.credential = asset.credential,
                      .accept = "application/vnd.github+json",
                      .limit = kReleaseByteLimit,
                      .idle_timeout_seconds = idle_timeout_seconds};
  AUG_TRY(Ask(network, order, fmt::format("{}/tags/{}", asset.releases, asset.tag), scratch));
  Json release = AUG_TRY(ParseForeignJson(AUG_TRY(ReadFile(scratch)), "NATIVE_DOWNLOAD", "the release"));

  for (const Json& listed : release["assets"].items()) {
    if (listed["name"].string() == asset.name) return listed["id"].integer();
  }
  return Error("NATIVE_DOWNLOAD", fmt::format("the release `{}` was found", PercentDecoded(asset.tag)))
      .Cause(fmt::format("it has no file `{}`", asset.name));
}

}  // namespace

std::optional<ReleaseAsset> ParseReleaseAsset(const Settings& settings, const DownloadOrder& order) {
  // The parts are "", OWNER, REPO, "releases", "download", those of the tag, and FILE.
  constexpr size_t kTagStart = 5;
  const Url& url = order.url;
  std::vector<std::string_view> parts = Split(url.path, '/');
  if (!url.is_secure() || parts.size() < kTagStart + 2 || parts[3] != "releases" || parts[4] != "download") {
    return std::nullopt;
  }

  bool is_public_site = url.host == "github.com";
  std::string api = is_public_site ? "https://api.github.com" : fmt::format("https://{}:{}/api/v3", url.host, url.port);
  ReleaseAsset asset{.releases = fmt::format("{}/repos/{}/{}/releases", api, parts[1], parts[2]),
                     .tag = Join({parts.begin() + kTagStart, parts.end() - 1}, "/"),
                     .name = PercentDecoded(parts.back()),
                     .credential = order.credential};

  // The site's token serves its API too, unless the settings have one for that.
  bool api_has_token = settings.tokens.contains("api.github.com") || settings.tokens.contains("api.github.com:443");
  if (is_public_site && api_has_token) asset.credential = FindCredential(settings, *Url::Parse(api));
  if (asset.credential.authorization.empty()) return std::nullopt;
  return asset;
}

Result<void> DownloadReleaseAsset(Network& network, const ReleaseAsset& asset, const DownloadOrder& order,
                                  const Path& file) {
  int64_t id = AUG_TRY(FindAssetId(network, asset, order.idle_timeout_seconds, file));

  // If any other type is acceptable too, the answer describes the asset instead.
  DownloadOrder bytes = order;
  bytes.credential = asset.credential;
  bytes.accept = "application/octet-stream";
  return Ask(network, std::move(bytes), fmt::format("{}/assets/{}", asset.releases, id), file);
}

}  // namespace august::pkg
