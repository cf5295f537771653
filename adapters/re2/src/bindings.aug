// Written by `august-pkg package build` from native/adapter.h.

import PatternError from errors

extern C resource Pattern
extern C resource Texts
extern C nativeCompile(string source) returns own Pattern unless PatternError
extern C nativeMatch(Pattern pattern, string text, bool whole) returns bool unless PatternError
extern C nativeReplace(Pattern pattern, string text, string rewrite) returns string unless PatternError
extern C nativeFind(Pattern pattern, string text, int group) returns own Texts unless PatternError
extern C nativeCount(Texts texts) returns int
extern C nativeItem(Texts texts, int index) returns string unless PatternError
