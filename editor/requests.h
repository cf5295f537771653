// What the editor can ask. Each takes the parameters of a request and gives its result, in the form of the protocol.

#pragma once

#include "editor/workspace.h"
#include "support/json.h"

namespace august::editor {

// navigation.cpp
Result<Json> Hover(Workspace& workspace, const Json& parameters);
Result<Json> Definition(Workspace& workspace, const Json& parameters);
Result<Json> References(Workspace& workspace, const Json& parameters);
Result<Json> DocumentSymbols(Workspace& workspace, const Json& parameters);
Result<Json> WorkspaceSymbols(Workspace& workspace, const Json& parameters);

// completion.cpp
Result<Json> Completion(Workspace& workspace, const Json& parameters);
Result<Json> SignatureHelp(Workspace& workspace, const Json& parameters);

// edits.cpp
Result<Json> Rename(Workspace& workspace, const Json& parameters);
Result<Json> Formatting(Workspace& workspace, const Json& parameters);

/// The real path of the document that a request is about.
Path DocumentOf(const Json& parameters);
size_t CountSyntaxErrors(const std::string& text, bool is_main);
Json Markdown(std::string text);

}  // namespace august::editor
