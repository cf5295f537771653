error NoteError(int code, string message)

extern C resource Note
extern C _new(string text) returns own Note unless NoteError
extern C _text(Note note) returns string unless NoteError
extern C _finish(own Note note) returns int
extern C _mix(int a, float b, c_int c, bool d, List<float> floats, List<string> texts) returns float

echo(string text) returns string:
    try:
        unsafe:
            own Note note = _new(text)
            return _text(note)
    catch NoteError failure:
        return failure.message

measure(string text) returns int unless NoteError:
    unsafe:
        own Note note = _new(text)
        return _finish(note)

mix() returns float unless ConversionError:
    unsafe:
        return _mix(a=1, b=0.5, c=c_int(value=-2), d=true, floats=[10.0, 20.0], texts=["a3", "4"])

test echo:
    when "called":
        it "returns the text":
            assertEqual(actual=echo(text="hello"), expected="hello")
        it "fails for no text":
            assertEqual(actual=echo(text=""), expected="the text is empty")

test measure:
    when "called":
        it "consumes the note":
            assertEqual(actual=measure(text="hello"), expected=5)

test mix:
    when "called":
        it "gets every input":
            assert(mix() == 37.5)
