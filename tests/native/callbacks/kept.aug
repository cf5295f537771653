import everything from api

/** Notes each item, with 0 for the bell's end, and its own drop. It throws if `raises`. */
Listener(string name, Shared<List<string>> log, bool raises) implements Visitor:
    call(int item) returns int:
        lock log as lines:
            lines.append(value=$"{name}{item}")
        if raises:
            throw Failure(code=item, message=name)
        return item + 1

/** Has a bell of its own, which shows in `live` until this is dropped. */
Relay(own Bell other) implements Visitor:
    call(int item) returns int:
        unsafe:
            return ring(bell=other, item=item + 10, upwards=false)

/** Calls the library again, for the handle that was noted. */
Returner(int how, own Bell ballast) implements Visitor:
    call(int item) returns int:
        if item == 0:
            return 0
        unsafe:
            if how == 2:
                silenceNoted()
                return live()
            return ringNoted(upwards=how == 1)

_listening(string name, Shared<List<string>> log, bool raises = false) returns own Bell unless Failure:
    unsafe:
        own Bell made = bell()
        listen(bell=made, volume=1, visit=Listener(name, log, raises))
        return made

_forget(own Bell unwanted):
    pass

rung(borrow Bell target, int item = 1) returns string changes target:
    unsafe:
        try:
            return $"{ring(bell=target, item, upwards=false)}"
        catch Failure failure:
            return $"{failure.code}: {failure.message}"

test rung:
    when "a handle keeps a callback":
        log = Shared(value=["|"])
        it "outlives the function that gave it, and runs during the drop":
            own Bell target = _listening(name="a", log)
            assert(rung(target, item=4) == "5" and rung(target, item=5) == "6")
            _forget(unwanted=target)
            lock log as lines:
                assertEqual(actual=lines.join(separator=" "), expected="| a4 a5 a0")
        it "throws out of the call that ran it, and silently during the drop":
            own Bell target = _listening(name="a", log, raises=true)
            assert(rung(target, item=4) == "4: a" and rung(target, item=5) == "5: a")
            _forget(unwanted=target)
            lock log as lines:
                assertEqual(actual=lines.join(separator=" "), expected="| a4 a5 a0")
        it "leaves alone an error that is on its way while the handle is dropped":
            try:
                own Bell target = _listening(name="a", log, raises=true)
                throw Failure(code=9, message="outer")
            catch Failure failure:
                assertEqual(actual=failure.message, expected="outer")
        it "calls the library on another handle, and is dropped when it is replaced":
            unsafe:
                own Bell target = bell()
                listen(bell=target, volume=1, visit=Relay(other=_listening(name="b", log)))
                assert(rung(target) == "12" and live() == 2)
                listen(bell=target, volume=1, visit=Listener(name="c", log, raises=false))
                assert(live() == 1 and rung(target) == "2")
            lock log as lines:
                assertEqual(actual=lines.join(separator=" "), expected="| b11 b0 c1 c0")
        it "is dropped with its handle":
            unsafe:
                own Bell target = bell()
                listen(bell=target, volume=1, visit=Relay(other=_listening(name="b", log)))
                _forget(unwanted=target)
                assertEqual(actual=live(), expected=0)
        it "is dropped if the call that was to take it is refused":
            unsafe:
                own Bell target = bell()
                try:
                    listen(bell=target, volume=-1, visit=Relay(other=bell()))
                    assert(false)
                catch Failure failure:
                    assertEqual(actual=live(), expected=1)
    when "a callback comes back to the library":
        it "cannot use the handle that is in use":
            unsafe:
                own Bell target = bell()
                note(bell=target)
                listen(bell=target, volume=1, visit=Returner(how=0, ballast=bell()))
                assertEqual(actual=rung(target), expected="-1: `bell` is in use by a call that has not returned")
        it "is not entered twice":
            unsafe:
                own Bell target = bell()
                own Bell child = bell(parent=target)
                note(bell=child)
                listen(bell=target, volume=1, visit=Returner(how=1, ballast=bell()))
                assertEqual(actual=rung(target), expected="-1: `Visitor.call` was called again before it had returned")
        it "can replace itself, and is dropped only when it has returned":
            unsafe:
                own Bell target = bell()
                note(bell=target)
                listen(bell=target, volume=1, visit=Returner(how=2, ballast=bell()))
                assert(rung(target) == "2" and live() == 1)
