#include <fmt/core.h>

#include "cli/core/console.h"
#include "cli/store/commands.h"
#include "driver/program/tests.h"
#include "pkg/cache/inventory.h"
#include "support/json.h"
#include "support/text.h"

namespace august::cli {
namespace {

using Items = std::vector<pkg::CacheItem>;

Json ToJson(const Items& items) {
  Json list = Json::Array();
  for (const pkg::CacheItem& item : items) {
    list.Append(Json::Object(
        {{"kind", item.kind}, {"path", item.path.native()}, {"bytes", item.bytes}, {"inUse", item.in_use}}));
  }
  return list;
}

/// `2 items, 1.5 MiB`.
std::string Summarize(const Items& items) {
  uint64_t bytes = 0;
  for (const pkg::CacheItem& item : items) bytes += item.bytes;
  return fmt::format("{}, {}", Count(items.size(), "item"), FormatSize(bytes));
}

template <typename Test>
Items Select(Items items, Test test) {
  std::erase_if(items, [&](const pkg::CacheItem& item) { return !test(item); });
  return items;
}

Items Unused(const Items& items) {
  return Select(items, [](const pkg::CacheItem& item) { return !item.in_use; });
}

}  // namespace

Result<int> RunCache(const Arguments& arguments) {
  pkg::Settings settings = AUG_TRY(pkg::ReadSettings());
  Items items = AUG_TRY(pkg::ListCaches(settings, RealPath(arguments.Folder())));
  if (arguments.Has("--json")) {
    PrintData(Json::Object({{"artifactCache", settings.artifact_cache.native()},
                            {"sourceCache", settings.source_cache.native()},
                            {"items", ToJson(items)}})
                  .Pretty());
    return 0;
  }
  auto of_kind = [&](std::string_view kind) {
    return Summarize(Select(items, [&](const pkg::CacheItem& item) { return item.kind == kind; }));
  };
  PrintData(fmt::format("artifacts  {} in {}\nsources    {} in {}\ndownloads  {}\nunused     {}\n", of_kind("artifact"),
                        settings.artifact_cache.native(), of_kind("sources"), settings.source_cache.native(),
                        of_kind("download"), Summarize(Unused(items))));
  return 0;
}

Result<int> RunCachePrune(const Arguments& arguments) {
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  Path project = RealPath(arguments.Folder());
  bool write = arguments.Has("--write");
  Items items = Unused(AUG_TRY((write ? pkg::PruneCaches : pkg::ListCaches)(settings, project)));
  for (const Path& tests : driver::ListTestFolders(project)) {
    items.push_back({"tests", tests, pkg::MeasureTree(tests)});
    if (write) AUG_TRY(driver::RemoveTestFolder(project, tests));
  }
  if (arguments.Has("--json")) {
    PrintData(Json::Object({{"removed", write}, {"items", ToJson(items)}}).Pretty());
    return 0;
  }
  for (const pkg::CacheItem& item : items) {
    PrintData(fmt::format("{}  {}  {}\n", item.kind, FormatSize(item.bytes), item.path.native()));
  }
  if (items.empty()) {
    PrintStatus("Nothing", "to prune");
  } else {
    PrintStatus(write ? "Removed" : "Found", Summarize(items) + (write ? "" : " to prune; `--write` removes them"));
  }
  return 0;
}

}  // namespace august::cli
