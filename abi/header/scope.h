// Which of the files that a header pulls in belong to its library.
//
// `#include <uv.h>` reads over a hundred files. Those in `uv/` are libuv's, and the rest are the C library's, yet all
// lie in /usr/include. So the decision rests on how each file was reached:
//
//   uv.h            named by the author                        own
//   "uv/unix.h"     quoted, or in a folder of the same name    own
//   <pthread.h>     neither                                    not

#pragma once

#include <set>
#include <string>
#include <vector>

namespace august::abi {

/// One `#include` line.
struct Inclusion {
  /// Both files, as the compiler found them.
  std::string from;
  std::string file;
  /// What stands between the quotes or brackets.
  std::string name;
  bool is_quoted = false;
  /// Whether it was found in one of the system's folders.
  bool is_system = false;
};

/// For an adapter's header: itself, and what it includes from outside the system's folders. If those declare no
/// function, it only wraps an installed header, which then counts too. `declaring` has the files that declare one.
std::set<std::string> AdapterFiles(const std::string& header, const std::vector<Inclusion>& inclusions,
                                   const std::set<std::string>& declaring);

/// For the headers that `main` includes.
std::set<std::string> LibraryFiles(const std::string& main, const std::vector<Inclusion>& inclusions,
                                   const std::set<std::string>& declaring);

}  // namespace august::abi
