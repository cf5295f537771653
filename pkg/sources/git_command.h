// Running the user's `git` on repositories of our own. Only its exit status and its documented output are read: what it
// says about a failure differs between versions and languages, so that is only passed on.

#pragma once

#include <string>
#include <vector>

#include "support/files.h"
#include "support/process.h"

namespace august::pkg {

using GitWords = std::vector<std::string>;

/// The program: `AUG_GIT`, or else `git`.
std::string GitProgram();

/// Runs git on a bare repository, or on none if the path is empty. Its own failure is in the result.
Result<ProcessResult> RunGit(const Path& repository, const GitWords& words, ProcessOptions options = {});
/// The same for a command that must succeed. Returns its output; a `PACKAGE` failure has what it said as the message.
Result<std::string> Git(const Path& repository, const GitWords& words, std::string input = "");
/// The same for a command that connects to the server at `url`, which is among its words.
Result<std::string> GitOnline(const Path& repository, const std::string& url, GitWords words);

/// What git said as it failed, or else how it ended.
std::string GitComplaint(const ProcessResult& result);

/// Makes an empty bare repository for objects whose ids have this many digits.
Result<void> CreateRepository(const Path& repository, size_t id_length);

}  // namespace august::pkg
