KindError(int code, string message) implements Error:
    pass

extern C resource Cell
extern C live() returns int
extern C calls() returns int
extern C mix(int wide, c_int narrow, float real, bool flag) returns float
extern C negate(c_int value) returns c_int
extern C flag(int value) returns bool
extern C wide(int value) returns int unless KindError
extern C narrow(int value) returns c_int unless KindError
extern C half(float value) returns float unless KindError
extern C truth(int value) returns bool unless KindError
extern C toBytes(string data) returns Bytes unless KindError
extern C toText(Bytes data) returns string unless KindError
extern C claim(int length) returns Bytes unless KindError
extern C extend(List<float> floats) returns List<float> unless KindError
extern C initials(List<string> texts) returns int
extern C fail(int code, Bytes message) returns Bytes unless KindError
extern C open(int value) returns own Cell unless KindError
extern C read(Cell cell) returns int
extern C write(borrow Cell cell, int value) changes cell
extern C finish(own Cell cell, int status) unless KindError
