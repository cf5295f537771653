// Two packages, or two versions of one, may each declare a `Span`. A message that says "expected `Span`, found `Span`"
// must then say more.

#pragma once

#include <string>

#include "compiler/check/model/program.h"

namespace august::check {

/// Where two types mention different declarations of one name, also among their interfaces: a clause that says where
/// each comes from, to follow a message that names `first` and then `second`. Otherwise empty.
std::string TellApart(const Program& program, TypeId first, TypeId second);
/// What to do about it; empty if there is nothing to tell apart.
std::string AdviseOnNamesakes(const Program& program, TypeId first, TypeId second);

}  // namespace august::check
