#include "pkg/supply/database.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "pkg/fetch/address.h"
#include "pkg/fetch/client.h"
#include "pkg/sources/request.h"
#include "pkg/zip/zip_reader.h"
#include "support/events.h"
#include "support/parallel.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr uint64_t kDownloadByteLimit = uint64_t{4} << 30;
constexpr uint64_t kRecordByteLimit = uint64_t{16} << 20;
/// How much text is gathered before the threads parse it.
constexpr size_t kBatchSize = size_t{2} << 20;

/// Such as `.git/…`, or macOS's `._NAME.json`.
bool IsHidden(std::string_view path) {
  if (path.starts_with("./")) path.remove_prefix(2);
  return path.starts_with('.') || path.find("/.") != std::string_view::npos;
}

class Downloads {
 public:
  Downloads(const Settings& settings, bool offline) : settings_(settings), offline_(offline) {}

  Result<std::vector<Path>> Open(const std::string& url, const std::set<std::string>& ecosystems) const {
    if (url.substr(0, url.find('?')).ends_with(".zip")) return std::vector{AUG_TRY(Fetch(url))};

    // A folder on a server holds either a whole export or one ecosystem's part of it.
    Result<Path> index = Fetch(MirrorFile(url, "ecosystems.txt"));
    if (!index) return std::vector{AUG_TRY(Fetch(MirrorFile(url, "all.zip")))};

    std::vector<Path> files;
    std::string listed = AUG_TRY(ReadTextFile(*index));
    for (std::string_view line : SplitLines(listed)) {
      std::string name(Trim(line));
      if (ecosystems.contains(name)) files.push_back(AUG_TRY(Fetch(MirrorFile(url, name + "/all.zip"))));
    }
    return files;
  }

 private:
  /// Returns the cached file, renewed if that is possible. A query is left out of its key, as signatures expire.
  Result<Path> Fetch(const std::string& url) const {
    std::string shown = WithoutSecrets(url);
    std::string plain = url.substr(0, url.find('?'));
    Path file = settings_.source_cache / kAdvisoriesFolder / (UrlKey(plain) + Path(plain).extension().native());
    if (offline_) {
      if (IsFile(file)) return file;
      return Error("NATIVE_OFFLINE", fmt::format("`{}` is not cached", shown))
          .Help("run the audit once while connected");
    }

    TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(file.parent_path(), ".staging-"));
    Path download = staging.path() / "download";
    if (Result<void> fetched = Download(settings_, url, download, kDownloadByteLimit); !fetched) {
      if (fetched.error().code != "NATIVE_DOWNLOAD" || !IsFile(file)) return fetched.TakeError();
      ReportWarning(
          fmt::format("cannot download `{}`; using the copy from {} ago", shown, Count(AgeInDays(file), "day")));
      return file;
    }

    // A login page must not take the place of a sound copy.
    if (file.extension() == ".zip" && !ZipReader::Open(download)) {
      return Error("AUDIT", fmt::format("`{}` is not a zip file", shown))
          .Help("a proxy may have answered with a login page");
    }
    AUG_TRY(Rename(download, file));
    return file;
  }

  static uint64_t AgeInDays(const Path& file) {
    std::error_code status;
    auto age = std::filesystem::file_time_type::clock::now() - std::filesystem::last_write_time(file, status);
    return std::max<int64_t>(std::chrono::duration_cast<std::chrono::days>(age).count(), 0);
  }

  const Settings& settings_;
  bool offline_;
};

/// Parses records in batches, on all processors, and hands them on in order.
class Scanner {
 public:
  explicit Scanner(const std::function<void(Advisory)>& visit) : visit_(visit) {}

  Result<void> AddFile(const Path& file) {
    if (file.extension() == ".json") return Add(file, AUG_TRY(ReadFile(file, kRecordByteLimit)));

    Result<void> added = AddZip(file);
    if (added || added.error().code != "NATIVE_INTEGRITY") return added;
    return added.TakeError().Context("AUDIT", fmt::format("cannot read the advisories in `{}`", file.native()));
  }

  Result<size_t> Finish() {
    AUG_TRY(Flush());
    return count_;
  }

 private:
  struct Record {
    std::string name;
    std::string text;
    Advisory advisory;
  };

  Result<void> AddZip(const Path& file) {
    ZipReader zip = AUG_TRY(ZipReader::Open(file));
    while (std::optional<ZipEntry> entry = AUG_TRY(zip.Next())) {
      if (!entry->name.ends_with(".json") || IsHidden(entry->name)) continue;

      std::string text;
      for (std::string_view piece; !(piece = AUG_TRY(zip.Read())).empty();) {
        if (text.append(piece).size() <= kRecordByteLimit) continue;
        return Error("NATIVE_INTEGRITY",
                     fmt::format("`{}` is larger than the limit of {}", entry->name, FormatSize(kRecordByteLimit)));
      }
      AUG_TRY(Add(file / entry->name, std::move(text)));
    }
    return {};
  }

  Result<void> Add(std::string name, std::string text) {
    batch_size_ += text.size();
    batch_.push_back({std::move(name), std::move(text)});
    return batch_size_ < kBatchSize ? Result<void>() : Flush();
  }

  Result<void> Flush() {
    AUG_TRY(ParallelFor(batch_.size(), ThreadsForSmallJobs(batch_.size()), [&](size_t index) -> Result<void> {
      Record& record = batch_[index];
      record.advisory = AUG_TRY(ParseAdvisory(std::move(record.text), record.name));
      return {};
    }));

    for (Record& record : batch_) visit_(std::move(record.advisory));
    count_ += batch_.size();
    batch_.clear();
    batch_size_ = 0;
    return {};
  }

  const std::function<void(Advisory)>& visit_;
  std::vector<Record> batch_;
  size_t batch_size_ = 0;
  size_t count_ = 0;
};

}  // namespace

Result<std::string> ChooseDatabase(const Settings& settings, const std::string& place) {
  Path record = settings.source_cache / kAdvisoriesFolder / "last";
  if (!place.empty()) {
    static_cast<void>(ReplaceFile(record, IsUrl(place) ? place : RealPath(place).native()));
    return place;
  }

  Result<std::string> last = ReadFile(record);
  if (!last) {
    return Error("AUDIT", "no database of advisories is named")
        .Help(
            "give `--db` a folder of OSV records or an `all.zip`, by its path or URL, or set `db` under `audit` in "
            "`main.yaml`");
  }
  ReportNote(fmt::format("using the database that was last named, `{}`", IsUrl(*last) ? WithoutSecrets(*last) : *last));
  return last;
}

Result<std::vector<Path>> OpenDatabase(const Settings& settings, const std::string& place,
                                       const std::set<std::string>& ecosystems, bool offline) {
  if (IsUrl(place)) return Downloads(settings, offline).Open(place, ecosystems);
  if (IsFile(place)) return std::vector<Path>{place};

  std::vector<Path> files;
  for (const DirectoryEntry& entry : AUG_TRY(ListTree(place))) {
    bool is_wanted = entry.name.ends_with(".json") || entry.name.ends_with(".zip");
    if (is_wanted && !IsHidden(entry.name)) files.push_back(Path(place) / entry.name);
  }
  return files;
}

Result<size_t> ScanAdvisories(const std::vector<Path>& files, const std::function<void(Advisory)>& visit) {
  Scanner scanner(visit);
  for (const Path& file : files) AUG_TRY(scanner.AddFile(file));
  return scanner.Finish();
}

}  // namespace august::pkg
