#include "support/helper.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <optional>

#include "support/diagnostic.h"
#include "support/events.h"
#include "support/exhaustion.h"
#include "support/process.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august {
namespace {

using Kind = Event::Kind;

constexpr int kUsageStatus = 2;

std::string Escaped(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    // Each round takes a run of valid UTF-8, and the one bad byte that ends it.
    size_t valid = FindInvalidUtf8(bytes);
    std::string_view run = bytes.substr(0, valid == std::string_view::npos ? valid : valid + 1);
    for (size_t at = 0; at < run.size(); ++at) {
      if (at == valid || run[at] == '%' || run[at] == '\0') {
        text += fmt::format("%{:02X}", static_cast<unsigned char>(run[at]));
      } else {
        text += run[at];
      }
    }
    bytes.remove_prefix(run.size());
  }
  return text;
}

std::string Unescaped(std::string_view text) {
  std::string bytes;
  for (size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '%' && at + 2 < text.size()) {
      std::from_chars(&text[at + 1], &text[at + 1] + 2, byte, 16);
      at += 2;
    }
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

void ConvertStrings(Json& json, std::string (*convert)(std::string_view)) {
  if (json.is_string()) json = convert(json.string());
  for (Json& item : json.items()) ConvertStrings(item, convert);
  for (auto& [key, value] : json.members()) {
    key = convert(key);
    ConvertStrings(value, convert);
  }
}

std::string EncodeLine(Json message) {
  ConvertStrings(message, Escaped);
  return message.Compact() + "\n";
}

Result<Json> DecodeLine(std::string_view line) {
  Json message = AUG_TRY(ParseJson(line, "IO", "a helper program's message"));
  ConvertStrings(message, Unescaped);
  return message;
}

Json ErrorToJson(const Error& error) {
  return Json::Object({{"code", error.code},
                       {"message", error.message},
                       {"place", error.place},
                       {"causes", error.causes},
                       {"helps", error.helps}});
}

Error ErrorFromJson(const Json& json) {
  Error error = Error(json["code"].string(), json["message"].string()).At(json["place"].string());
  error.causes = json["causes"].strings();
  error.helps = json["helps"].strings();
  return error;
}

Json EventToJson(const Event& event) {
  // The parent does not have the helper's source files, so findings about them travel as text.
  if (event.kind == Kind::kDiagnostics) {
    return EventToJson({.kind = Kind::kText, .text = event.diagnostics->Render(*event.sources)});
  }
  return Json::Object({{"event", static_cast<int>(event.kind)},
                       {"verb", event.verb},
                       {"text", event.text},
                       {"task", event.task},
                       {"done", event.done},
                       {"total", event.total}});
}

/// The parent's end: reports each event again in this process, and keeps the last word.
class Listener {
 public:
  void Hear(std::string_view line) {
    Result<Json> message = DecodeLine(line);
    if (!message) return ReportText(Printable(line) + "\n");  // A library in the helper wrote to stdout.

    if (Json* answer = message->Find("answer")) {
      outcome_.emplace(std::move(*answer));
    } else if (const Json* error = message->Find("error")) {
      outcome_.emplace(ErrorFromJson(*error));
    } else {
      Relay(*message);
    }
  }

  /// Empty if the helper never finished.
  std::optional<Result<Json>>& outcome() { return outcome_; }

 private:
  void Relay(const Json& event) {
    const std::string& verb = event["verb"].string();
    const std::string& text = event["text"].string();
    int64_t task = event["task"].integer();

    switch (static_cast<Kind>(event["event"].integer())) {
      case Kind::kStatus:
        return ReportStatus(verb, text);
      case Kind::kNote:
        return ReportNote(text);
      case Kind::kWarning:
        return ReportWarning(text);
      case Kind::kText:
      case Kind::kDiagnostics:
        return ReportText(text);
      case Kind::kBegan:
        tasks_.try_emplace(task, verb, text, event["total"].integer());
        return;
      case Kind::kAdvanced:
        if (auto found = tasks_.find(task); found != tasks_.end()) found->second.Update(event["done"].integer());
        return;
      case Kind::kEnded:
        tasks_.erase(task);
        return;
    }
  }

  /// By the helper's number for them. Those of a helper that dies end with the listener.
  std::map<int64_t, Progress> tasks_;
  std::optional<Result<Json>> outcome_;
};

Error NoAuthoringError() {
  return Error("LLVM_TOOLS", "this installation has no tools for writing and checking bindings")
      .Cause("the archive `august-pkg-consumer` leaves them out, and Clang with them")
      .Help("install the full archive, `august-pkg-VERSION-linux-ARCH.tar.gz`, or the `.deb`");
}

Result<HelperRequest> ReadRequest() {
  File input(dup(STDIN_FILENO), "the request");
  std::string text;
  std::array<char, 1 << 16> buffer{};
  while (size_t count = AUG_TRY(input.Read(buffer.data(), buffer.size()))) text.append(buffer.data(), count);

  size_t line_end = std::min(text.find('\n'), text.size());
  Json json = AUG_TRY(DecodeLine(std::string_view(text).substr(0, line_end)));
  text.erase(0, line_end + 1);
  return HelperRequest{std::move(json), std::move(text)};
}

Result<Json> RunJob(std::string_view name, std::initializer_list<HelperJob> jobs) {
  const HelperJob* job = std::ranges::find(jobs, name, &HelperJob::name);
  if (job == jobs.end()) {
    return Error("IO", "a helper program belongs to another version of august-pkg").Help("install august-pkg again");
  }
  return job->run(AUG_TRY(ReadRequest()));
}

}  // namespace

Result<Json> CallHelper(std::string_view program, const std::string& job, const Json& request,
                        const HelperOptions& options) {
  Path path = ToolPath(program);
  if ((program == "bind" || program == "read-rust") && !Exists(path)) return NoAuthoringError();

  Listener listener;
  ProcessOptions process{.directory = options.directory,
                         .environment = options.environment,
                         .input = EncodeLine(request),
                         .on_output_line = [&](std::string_view line) { listener.Hear(line); },
                         .timeout_ms = options.timeout_ms};
  process.input->append(options.payload);
  ProcessResult result = AUG_TRY(RunProcess({path, job}, process));

  // An answer counts only if the program then ended well: a sanitizer, for one, speaks up at the exit.
  std::optional<Result<Json>>& outcome = listener.outcome();
  if (outcome && (result.ok() || !outcome->ok())) {
    ReportText(result.errors);
    return std::move(*outcome);
  }

  Error error(options.code, fmt::format("`{} {}` {}", path.native(), job, result.Describe()));
  if (!Trim(result.errors).empty()) error.causes.push_back(result.errors);
  if (result.timed_out) return std::move(error).Help(fmt::format("it may take {} seconds", options.timeout_ms / 1000));
  return std::move(error).Help("`august-pkg doctor` checks the installation; if that is sound, please report this");
}

int ServeHelper(int argc, char** argv, std::initializer_list<HelperJob> jobs) {
  // A failed write means that the parent is gone, and with it anyone to tell.
  File output(dup(STDOUT_FILENO), "stdout");
  auto send = [&](Json message) { static_cast<void>(output.Write(EncodeLine(std::move(message)))); };
  if (argc != 2) {
    static_cast<void>(output.Write("This program is a part of august-pkg, which runs it when needed.\n"));
    return kUsageStatus;
  }

  ExitOnExhaustion();
  SetEventSink([&](const Event& event) { send(EventToJson(event)); });
  Result<Json> answer = RunJob(argv[1], jobs);
  SetEventSink(nullptr);

  send(answer ? Json::Object({{"answer", answer.Take()}}) : Json::Object({{"error", ErrorToJson(answer.error())}}));
  return answer ? 0 : 1;
}

}  // namespace august
