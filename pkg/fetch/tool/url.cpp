#include "pkg/fetch/tool/url.h"

#include <curl/curl.h>
#include <fmt/core.h>

#include <memory>

#include "support/process.h"
#include "support/text.h"

namespace august::pkg {
namespace {

std::string PartOf(CURLU* url, CURLUPart part, unsigned flags = 0) {
  char* text = nullptr;
  std::string value = curl_url_get(url, part, &text, flags) == CURLUE_OK ? text : "";
  curl_free(text);
  return value;
}

}  // namespace

Result<Url> Url::Parse(const std::string& text, const Url* base) {
  std::unique_ptr<CURLU, void (*)(CURLU*)> url(curl_url(), curl_url_cleanup);
  if (base != nullptr) curl_url_set(url.get(), CURLUPART_URL, base->text.c_str(), 0);
  std::string spaceless = ReplaceAll(text, " ", "%20");
  if (CURLUcode code = curl_url_set(url.get(), CURLUPART_URL, spaceless.c_str(), 0); code != CURLUE_OK) {
    return Error("NATIVE_DOWNLOAD", "the address is not a valid URL").Cause(curl_url_strerror(code));
  }

  Url parsed{.text = PartOf(url.get(), CURLUPART_URL),
             .scheme = PartOf(url.get(), CURLUPART_SCHEME),
             .host = ToLower(PartOf(url.get(), CURLUPART_HOST)),
             .port = PartOf(url.get(), CURLUPART_PORT, CURLU_DEFAULT_PORT),
             .path = PartOf(url.get(), CURLUPART_PATH)};
  for (CURLUPart secret : {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY, CURLUPART_FRAGMENT}) {
    curl_url_set(url.get(), secret, nullptr, 0);
  }
  parsed.shown = PartOf(url.get(), CURLUPART_URL);

  if (parsed.is_secure() || parsed.scheme == "http") return parsed;
  return Error("NATIVE_INTEGRITY", fmt::format("`{}` is not an HTTPS address", parsed.shown));
}

std::string PercentDecoded(std::string_view text) {
  int size = 0;
  char* bytes = curl_easy_unescape(nullptr, std::string(text).c_str(), 0, &size);
  std::string decoded(bytes, size);
  curl_free(bytes);
  return decoded;
}

Credential FindCredential(const Settings& settings, const Url& url) {
  if (!url.is_secure()) return {"", "no token was sent, as the address is not HTTPS"};

  for (const std::string& key : {url.host + ":" + url.port, url.host}) {
    if (auto found = settings.tokens.find(key); found != settings.tokens.end()) {
      return {"Bearer " + found->second,
              fmt::format("the token for `{}` in `{}` was used", key, settings.file.native())};
    }
  }

  if (url.host == "github.com" || url.host == "api.github.com") {
    for (const char* variable : {"AUG_GITHUB_TOKEN", "GITHUB_TOKEN"}) {
      if (std::optional<std::string> token = Environment(variable)) {
        return {"Bearer " + *token, fmt::format("the token in `{}` was used", variable)};
      }
    }
  }
  return {"", fmt::format("no token was sent: `{}` has none for `{}`", settings.file.native(), url.host)};
}

}  // namespace august::pkg
