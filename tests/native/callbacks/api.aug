error Failure(int code, string message)
record Answer(string word, float real, bool flag, int digit)

extern C resource Bell

interface Visitor:
    call(int item) returns int unless Failure changes self

interface Viewer:
    call(borrow Bell bell, string name, List<string> tags, List<float> reals, optional int absent) returns optional Answer unless Failure changes self and bell

extern C live() returns int
extern C each(List<int> items, string suffix, borrow optional Visitor visit) returns string unless Failure changes visit
extern C roundingUp(borrow Visitor visit) returns int unless Failure changes visit
extern C awaitCancellation(borrow Visitor visit) returns int unless Failure changes visit
extern C awaitWaiter()
extern C show(Bytes name, borrow Viewer viewer) returns string unless Failure changes viewer
extern C bell(optional Bell parent) returns own Bell unless Failure
extern C listen(borrow Bell bell, int volume, own optional Visitor visit) unless Failure changes bell
extern C ring(borrow Bell bell, int item, bool upwards) returns int unless Failure changes bell
extern C note(Bell bell)
extern C ringNoted(bool upwards) returns int unless Failure
extern C silenceNoted() unless Failure
extern C stash(bool fromThread, borrow Visitor visit) unless Failure changes visit
extern C late(borrow Visitor visit) unless Failure changes visit
extern C undeclared(Bell bell)
