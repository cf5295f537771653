export matchesIn from api

// From here to the next such line, `august-pkg package build` lists what is bound.
export RegexError from generated
export Captures from generated
export Match from generated
export Options from generated
export Regex from generated
export RegexSet from generated
export escape from generated
export Regex_new from generated
export Regex_with_options from generated
export Regex_pattern from generated
export Regex_group_count from generated
export Regex_is_match from generated
export Regex_find from generated
export Regex_find_at from generated
export Regex_find_all from generated
export Regex_captures from generated
export Regex_split from generated
export Regex_replace_all from generated
export Captures_group from generated
export Captures_named from generated
export RegexSet_new from generated
export RegexSet_matches from generated
// End of what is bound.
