// Written by `august-pkg package build` from native/src/lib.rs.
// Do not edit. Checksums: 20b40c367b74 fcd0542d6d81

/** A compiled expression. A search takes time in proportion to the text, whatever the expression is. */
extern C resource Regex
/** What the groups captured in one match. */
extern C resource Captures
/** Several expressions that are tried in one pass. */
extern C resource RegexSet
/** How an expression is read. */
record Options(bool case_insensitive, bool multi_line, bool dot_matches_new_line, optional int size_limit)
/** Some of a text. `start` and `end` count bytes. */
record Match(int start_, int end, string text)
extern C _escape(string text) returns string unless RegexError
extern C _Regex_new(string pattern) returns own Regex unless RegexError
extern C _Regex_with_options(string pattern, Options options) returns own Regex unless RegexError
extern C _Regex_pattern(Regex self) returns string unless RegexError
extern C _Regex_group_count(Regex self) returns int unless RegexError
extern C _Regex_is_match(Regex self, string text) returns bool unless RegexError
extern C _Regex_find(Regex self, string text) returns optional Match unless RegexError
extern C _Regex_find_at(Regex self, string text, int start_) returns optional Match unless RegexError
extern C _Regex_find_all(Regex self, string text) returns List<string> unless RegexError
extern C _Regex_captures(Regex self, string text) returns own optional Captures unless RegexError
extern C _Regex_split(Regex self, string text) returns List<string> unless RegexError
extern C _Regex_replace_all(Regex self, string text, string replacement) returns string unless RegexError
extern C _Captures_group(Captures self, int number) returns optional Match unless RegexError
extern C _Captures_named(Captures self, string name) returns optional Match unless RegexError
extern C _RegexSet_new(List<string> patterns) returns own RegexSet unless RegexError
extern C _RegexSet_matches(RegexSet self, string text) returns List<int> unless RegexError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error RegexError(int code, string message)

/** An expression that matches exactly this text. */
escape(string text) returns string unless RegexError:
    unsafe:
        return _escape(text)

/** Compiles an expression. */
Regex_new(string pattern) returns own Regex unless RegexError:
    unsafe:
        return _Regex_new(pattern)

/** The same, with options. */
Regex_with_options(string pattern, Options options) returns own Regex unless RegexError:
    unsafe:
        return _Regex_with_options(pattern, options)

/** The expression as it was written. */
Regex_pattern(Regex self) returns string unless RegexError:
    unsafe:
        return _Regex_pattern(self)

/** How many groups it has, counting the whole match as group 0. */
Regex_group_count(Regex self) returns int unless RegexError:
    unsafe:
        return _Regex_group_count(self)

/** Whether it matches anywhere in the text. */
Regex_is_match(Regex self, string text) returns bool unless RegexError:
    unsafe:
        return _Regex_is_match(self, text)

/** The leftmost match. */
Regex_find(Regex self, string text) returns optional Match unless RegexError:
    unsafe:
        return _Regex_find(self, text)

/** The leftmost match that starts at this byte or later. `^` and `\b` still see what precedes it. */
Regex_find_at(Regex self, string text, int start_) returns optional Match unless RegexError:
    unsafe:
        return _Regex_find_at(self, text, start_)

/** Every match, from the left and without overlap. */
Regex_find_all(Regex self, string text) returns List<string> unless RegexError:
    unsafe:
        return _Regex_find_all(self, text)

/** The groups of the leftmost match. */
Regex_captures(Regex self, string text) returns own optional Captures unless RegexError:
    unsafe:
        return _Regex_captures(self, text)

/** The pieces between the matches. */
Regex_split(Regex self, string text) returns List<string> unless RegexError:
    unsafe:
        return _Regex_split(self, text)

/** Replaces every match. In the replacement, `$1` and `${name}` stand for a group. */
Regex_replace_all(Regex self, string text, string replacement) returns string unless RegexError:
    unsafe:
        return _Regex_replace_all(self, text, replacement)

/** The group with this number, if there is one and it took part in the match. */
Captures_group(Captures self, int number) returns optional Match unless RegexError:
    unsafe:
        return _Captures_group(self, number)

/** The same for the group with this name. */
Captures_named(Captures self, string name) returns optional Match unless RegexError:
    unsafe:
        return _Captures_named(self, name)

/** Compiles the expressions. */
RegexSet_new(List<string> patterns) returns own RegexSet unless RegexError:
    unsafe:
        return _RegexSet_new(patterns)

/** The positions of the expressions that match anywhere in the text. */
RegexSet_matches(RegexSet self, string text) returns List<int> unless RegexError:
    unsafe:
        return _RegexSet_matches(self, text)

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=224711682107699)
