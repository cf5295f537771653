// Doc comments and whole APIs, as Markdown.

#pragma once

#include <string>
#include <string_view>

#include "compiler/check/model/program.h"
#include "support/source.h"

namespace august::doc {

/// The text of a `/** */` comment, with its tags as a list. Empty if the span is.
std::string CommentAsMarkdown(const SourceSet& sources, check::DocComment comment);
/// A function's own comment, or else that of the interface's method that it implements.
check::DocComment CommentOf(const check::Program& program, const check::Function& function);
std::string CodeBlock(std::string_view language, std::string_view code);

/// All that a folder of a package exports, its exported folders included. `folder` is empty or ends with a slash.
std::string ApiAsMarkdown(const check::Program& program, const SourceSet& sources, uint32_t package,
                          const std::string& folder, std::string_view title);

}  // namespace august::doc
