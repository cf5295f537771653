#include "editor/server.h"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "editor/protocol.h"
#include "editor/requests.h"

namespace august::editor {
namespace {

// The protocol's error codes.
constexpr int kParseError = -32700;
constexpr int kInvalidRequest = -32600;
constexpr int kMethodNotFound = -32601;
constexpr int kNotInitialized = -32002;
constexpr int kCancelled = -32800;
constexpr int kRequestFailed = -32803;

struct Handler {
  std::string_view method;
  std::string_view capability;
  Result<Json> (*answer)(Workspace&, const Json&);
};

constexpr Handler kHandlers[] = {
    {"textDocument/hover", "hoverProvider", Hover},
    {"textDocument/definition", "definitionProvider", Definition},
    {"textDocument/references", "referencesProvider", References},
    {"textDocument/documentSymbol", "documentSymbolProvider", DocumentSymbols},
    {"workspace/symbol", "workspaceSymbolProvider", WorkspaceSymbols},
    {"textDocument/completion", "completionProvider", Completion},
    {"textDocument/signatureHelp", "signatureHelpProvider", SignatureHelp},
    {"textDocument/rename", "renameProvider", Rename},
    {"textDocument/formatting", "documentFormattingProvider", Formatting},
};

Json Capabilities() {
  constexpr int kWholeDocuments = 1;
  Json capabilities = Json::Object(
      {{"textDocumentSync", Json::Object({{"openClose", true}, {"change", kWholeDocuments}, {"save", true}})}});
  for (const Handler& handler : kHandlers) capabilities.Set(handler.capability, true);

  const auto triggers = [](const std::vector<std::string>& characters) {
    return Json::Object({{"triggerCharacters", characters}});
  };
  capabilities.Set("completionProvider", triggers({".", "(", "=", " "}));
  capabilities.Set("signatureHelpProvider", triggers({"(", ",", "="}));
  return capabilities;
}

class Server {
 public:
  Server(int input, const std::function<void(std::string_view)>& send, const std::optional<Path>& folder)
      : reader_(input), send_(send), folder_(folder) {}

  Result<int> Run() {
    for (;;) {
      // Reading ahead lets a cancellation overtake its request.
      while (!has_ended_ && reader_.HasInput()) AUG_TRY(Receive());
      if (waiting_.empty() && std::exchange(owes_diagnostics_, false)) PublishDiagnostics();
      if (waiting_.empty() && has_ended_) return is_shut_down_ ? 0 : 1;
      if (waiting_.empty()) {
        AUG_TRY(Receive());
        continue;
      }

      const Json message = std::move(waiting_.front());
      waiting_.pop_front();
      if (message["method"].string() == "exit") return is_shut_down_ ? 0 : 1;
      message.Find("id") != nullptr ? Answer(message) : Notice(message["method"].string(), message["params"]);
    }
  }

 private:
  Result<void> Receive() {
    const std::optional<std::string> text = AUG_TRY(reader_.Read());
    has_ended_ = !text;
    if (!text) return {};

    Result<Json> message = ParseJson(*text, "LSP", "the message");
    if (!message) {
      Refuse(Json(), kParseError, message.error().message);
    } else if ((*message)["method"].string() == "$/cancelRequest") {
      const Json& id = (*message)["params"]["id"];
      if (!id.is_null() && std::erase_if(waiting_, [&](const Json& each) { return each["id"] == id; }) > 0)
        Refuse(id, kCancelled, "cancelled");
    } else if (message->Find("method") != nullptr) {
      waiting_.push_back(message.Take());
    }
    return {};
  }

  void Answer(const Json& request) {
    const Json& id = request["id"];
    const std::string& method = request["method"].string();
    if (is_shut_down_) return Refuse(id, kInvalidRequest, "the server has shut down");
    if (method == "initialize") return Initialize(id, request["params"]);
    if (!workspace_) return Refuse(id, kNotInitialized, "`initialize` comes first");

    if (method == "shutdown") {
      if (std::exchange(owes_diagnostics_, false)) PublishDiagnostics();
      is_shut_down_ = true;
      return Send({{"id", id}, {"result", Json()}});
    }

    const Handler* handler = std::ranges::find(kHandlers, method, &Handler::method);
    if (handler == std::end(kHandlers)) return Refuse(id, kMethodNotFound, "unknown method `" + method + "`");
    Result<Json> result = handler->answer(*workspace_, request["params"]);
    result ? Send({{"id", id}, {"result", result.Take()}}) : Refuse(id, kRequestFailed, result.error().message);
  }

  void Initialize(const Json& id, const Json& parameters) {
    const std::vector<Json>& folders = parameters["workspaceFolders"].items();
    const Path named = PathOf((folders.empty() ? parameters["rootUri"] : folders[0]["uri"]).string());
    workspace_.emplace(folder_.value_or(named.empty() ? "." : named));
    Send({{"id", id},
          {"result",
           Json::Object({{"capabilities", Capabilities()}, {"serverInfo", Json::Object({{"name", "august-pkg"}})}})}});
  }

  void Notice(const std::string& method, const Json& parameters) {
    if (!workspace_ || is_shut_down_) return;
    const Json& document = parameters["textDocument"];
    const std::string& uri = document["uri"].string();
    const std::vector<Json>& changes = parameters["contentChanges"].items();

    if (method == "textDocument/didOpen") {
      workspace_->Close(uri);
      workspace_->Put({uri, document["version"].integer(), document["text"].string()});
    } else if (method == "textDocument/didChange" && !changes.empty()) {
      workspace_->Put({uri, document["version"].integer(), changes.back()["text"].string()});
    } else if (method == "textDocument/didClose") {
      workspace_->Close(uri);
      Notify("textDocument/publishDiagnostics", Json::Object({{"uri", uri}, {"diagnostics", Json::Array()}}));
    } else if (method != "textDocument/didSave" && method != "workspace/didChangeWatchedFiles") {
      return;
    }
    owes_diagnostics_ = true;
  }

  void PublishDiagnostics() {
    constexpr int kError = 1;
    const Analysis& analysis = workspace_->Current();
    if (const std::optional<std::string> problem = workspace_->TakeProblem()) {
      Notify("window/showMessage", Json::Object({{"type", kError}, {"message", *problem}}));
    }

    for (const auto& [path, document] : workspace_->documents()) {
      const std::optional<uint32_t> file = analysis.FileAt(path);
      Json listed = Json::Array();
      // A test's setup is checked once for each case, and so is what is wrong with it.
      std::set<std::pair<uint32_t, std::string_view>> seen;
      for (const Diagnostic& finding : analysis.diagnostics.all()) {
        if (finding.span.file == file && seen.emplace(finding.span.begin, finding.message).second)
          listed.Append(Describe(analysis, finding));
      }
      Notify("textDocument/publishDiagnostics",
             Json::Object({{"uri", document.uri}, {"version", document.version}, {"diagnostics", listed}}));
    }
  }

  Json Describe(const Analysis& analysis, const Diagnostic& finding) {
    Json related = Json::Array();
    for (const auto& [span, note] : finding.related) {
      const Json location = Json::Object(
          {{"uri", workspace_->UriOfFile(analysis, span.file)}, {"range", RangeOf(analysis.sources, span)}});
      related.Append(Json::Object({{"location", location}, {"message", note}}));
    }
    return Json::Object(
        {{"range", RangeOf(analysis.sources, finding.span)},
         {"severity", finding.is_warning ? 2 : 1},
         {"code", finding.code},
         {"source", "august"},
         {"message", finding.help.empty() ? finding.message : finding.message + "\nhelp: " + finding.help},
         {"relatedInformation", related}});
  }

  void Send(std::initializer_list<Json::Member> members) {
    Json message = Json::Object(members);
    message.Set("jsonrpc", "2.0");
    send_(Frame(message));
  }

  void Notify(const char* method, const Json& parameters) { Send({{"method", method}, {"params", parameters}}); }

  void Refuse(const Json& id, int code, const std::string& message) {
    Send({{"id", id}, {"error", Json::Object({{"code", code}, {"message", message}})}});
  }

  FrameReader reader_;
  const std::function<void(std::string_view)>& send_;
  const std::optional<Path>& folder_;
  std::optional<Workspace> workspace_;
  std::deque<Json> waiting_;
  bool has_ended_ = false;
  bool owes_diagnostics_ = false;
  bool is_shut_down_ = false;
};

}  // namespace

Result<int> Serve(int input, const std::function<void(std::string_view)>& send, const std::optional<Path>& folder) {
  return Server(input, send, folder).Run();
}

}  // namespace august::editor
