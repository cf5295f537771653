ProbeError(int code, string message) implements Error:
    pass

extern C add(int a, int b) returns int
extern C checkedAdd(int a, int b) returns int unless ProbeError
extern C measure(Bytes data) returns int
