// From C's names to August's.

#pragma once

#include <string>
#include <string_view>

namespace august::author::generate {

/// The label of a field or method: leading `_` are dropped, since they would make it private, and a keyword gains one.
std::string LabelFor(std::string_view c_name);

/// The label of a parameter, which is also a variable of the wrapper. No variable should be called `next`.
std::string ParameterLabelFor(std::string_view c_name);

/// The name of a function or type. A built-in name, such as `exit`, gains a `_` too.
std::string NameFor(std::string_view c_name);

}  // namespace august::author::generate
