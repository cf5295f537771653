// The choices that `main.yaml` leaves to a project about how its source is laid out.

#pragma once

namespace august::format {

struct Style {
  /// `block_style: indent`: blocks open with `:` rather than `{`.
  bool uses_colons = false;
  /// `indentation: tabs`.
  bool uses_tabs = false;
  /// `assignment: to`.
  bool assigns_with_to = false;
};

}  // namespace august::format
