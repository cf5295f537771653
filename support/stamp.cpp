#include "support/stamp.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ctime>

#include "support/text.h"

namespace august {
namespace {

constexpr std::string_view kHeading = "august stamp 2";

int64_t Nanoseconds(const timespec& time) {
  return int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec;
}

std::string Fingerprint(const char* path, struct stat& status) {
  if (stat(path, &status) != 0) return "absent";
  return fmt::format("{} {} {}.{} {}.{}", status.st_size, status.st_ino, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                     status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

/// Files get their times from the coarse clock, and some file systems round them to two seconds.
bool ChangedThisTick(const struct stat& status) {
  timespec now{};
  clock_gettime(CLOCK_REALTIME_COARSE, &now);
  int64_t rounding = status.st_ctim.tv_nsec == 0 ? 2'000'000'000 : 0;
  return Nanoseconds(status.st_ctim) + rounding >= Nanoseconds(now);
}

std::string Field(std::string_view text) {
  return std::string(text) + '\0';
}

void AppendEntry(std::string& entries, const std::string& path, struct stat& status) {
  entries.append(path).append(1, '\0').append(Fingerprint(path.c_str(), status)).append(1, '\0');
}

}  // namespace

std::string FileFingerprint(const Path& path) {
  struct stat status{};
  return Fingerprint(path.c_str(), status);
}

void Stamp::WatchInput(const Path& path) {
  struct stat status{};
  AppendEntry(entries_, path.native(), status);
  racy_ = racy_ || ChangedThisTick(status);
}

void Stamp::WatchOutput(const std::string& path) {
  struct stat status{};
  AppendEntry(entries_, path, status);
}

void Stamp::Save(const Path& file, std::string_view key, std::string_view payload) const {
  if (racy_) {
    unlink(file.c_str());
    return;
  }

  std::string ending = Field("") + Field(std::to_string(payload.size())) + std::string(payload);
  static_cast<void>(ReplaceFile(file, Field(kHeading) + Field(key) + entries_ + ending));
}

std::optional<std::string> Stamp::Check(const Path& file, std::string_view key) {
  Result<std::string> text = ReadFile(file);
  std::string opening = Field(kHeading) + Field(key);
  if (!text || !text->starts_with(opening)) return std::nullopt;
  std::string_view rest = std::string_view(*text).substr(opening.size());
  while (!rest.starts_with('\0')) {
    size_t path_end = rest.find('\0');
    if (path_end == std::string_view::npos) return std::nullopt;
    struct stat status{};
    std::string current = Field(Fingerprint(rest.data(), status));
    rest.remove_prefix(path_end + 1);
    if (!rest.starts_with(current)) return std::nullopt;
    rest.remove_prefix(current.size());
  }

  size_t length_end = rest.find('\0', 1);
  if (length_end == std::string_view::npos) return std::nullopt;
  std::string payload(rest.substr(length_end + 1));
  if (rest.substr(1, length_end - 1) != std::to_string(payload.size())) return std::nullopt;
  return payload;
}

}  // namespace august
