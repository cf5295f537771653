// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 922c5bb077c6 b8640f6b3744

import PatternError from errors

/** `Pattern *` */
extern C resource Pattern
extern C _Pattern_new(string source) returns own Pattern unless PatternError
extern C _Pattern_matches(Pattern self, string text) returns bool unless PatternError
extern C _Pattern_occurs(Pattern self, string text) returns bool unless PatternError
extern C _Pattern_findAll(Pattern self, string text, int group) returns List<string> unless PatternError
extern C _Pattern_captures(Pattern self, string text) returns optional List<string> unless PatternError
extern C _Pattern_replaceAll(Pattern self, string text, string rewrite) returns string unless PatternError
extern C _adapterMatches(int fingerprint) returns bool

/** `Pattern *Pattern::Pattern(std::string source)` */
Pattern_new(string source) returns own Pattern unless PatternError:
    unsafe:
        return _Pattern_new(source)

/** `bool Pattern::matches(std::string_view text)` */
Pattern_matches(Pattern self, string text) returns bool unless PatternError:
    unsafe:
        return _Pattern_matches(self, text)

/** `bool Pattern::occurs(std::string_view text)` */
Pattern_occurs(Pattern self, string text) returns bool unless PatternError:
    unsafe:
        return _Pattern_occurs(self, text)

/** `std::vector<std::string_view> Pattern::findAll(std::string_view text, int64_t group)` */
Pattern_findAll(Pattern self, string text, int group) returns List<string> unless PatternError:
    unsafe:
        return _Pattern_findAll(self, text, group)

/** `std::optional<std::vector<std::string_view>> Pattern::captures(std::string_view text)` */
Pattern_captures(Pattern self, string text) returns optional List<string> unless PatternError:
    unsafe:
        return _Pattern_captures(self, text)

/** `std::string Pattern::replaceAll(std::string_view text, std::string_view rewrite)` */
Pattern_replaceAll(Pattern self, string text, string rewrite) returns string unless PatternError:
    unsafe:
        return _Pattern_replaceAll(self, text, rewrite)

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=37634313050659)
