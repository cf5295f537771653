error Failure(int code, string message)
record Floor(c_int width, float depth)
record Parcel(Bytes data, Floor floor, optional string label, optional float weight, bool fragile)
record Weights(float a, int i, float b, int j, float c, int k, float d, int l, float e, int m)
record MoreWeights(float f, int n, float g, int o, float h, int p, float x, int q, float y, c_int r)

extern C resource Cell
extern C live() returns int
extern C describe(optional int count, optional float ratio, optional bool flag, optional string name, optional List<string> tags) returns string unless Failure
extern C weigh(Weights first, MoreWeights second) returns float
extern C half(int value) returns optional int unless Failure
extern C rest(string text) returns optional string unless Failure
extern C reversed(List<int> items) returns List<int> unless Failure
extern C scale(borrow List<float> reals, borrow optional List<int> wholes, int by) changes reals and wholes
extern C letters(Bytes data) returns List<string> unless Failure
extern C parcel(int how) returns optional Parcel unless Failure
extern C area(Floor floor, optional Floor other) returns float unless Failure
extern C open(int value) returns own optional Cell unless Failure
extern C peek(optional Cell cell) returns int
extern C finish(own optional Cell cell)
extern C unchecked(int status) returns int
