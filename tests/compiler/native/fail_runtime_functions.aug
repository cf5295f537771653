// `extern C value` declares one of the runtime's three functions, as the runtime has it.

// --- wrong.aug
capability Watch:
    now() returns int uses Watch.now unless TimeError

extern C value pure _aug_json_parse(Bytes input) returns Json unless JsonError
// STDERR: wrong.aug:4:21: FFI: `_aug_json_parse` is not declared as the runtime has it
extern C value _aug_json_parse_compatible(string input) returns Json
// STDERR: wrong.aug:5:16: FFI: `_aug_json_parse_compatible` is not declared as the runtime has it
extern C value pure _aug_time_now() returns int uses Watch.now unless TimeError
// STDERR: wrong.aug:6:21: FFI: `_aug_time_now` is `pure`, so it can have no `uses` or `changes`
extern C value pure _aug_text_repeat(string input, int times) returns string
// STDERR: wrong.aug:7:21: FFI: the runtime has no `extern C value` function `_aug_text_repeat`
