// Outside root code, a dependency comes from exactly one `resolve` parameter or field.

// --- parts.aug
interface Clock:
    pass
read(resolve Clock clock):
    pass
none():
    read()
// STDERR: parts.aug:6:5: DI: `read` needs `Clock`, and `none` has none to pass on
// STDERR:   related: parts.aug:3:20: `clock` is asked for here
plain(Clock clock):
    read()
// STDERR: parts.aug:8:5: DI: `read` needs `Clock`, and `plain` has none to pass on
// STDERR:   related: parts.aug:3:20: `clock` is asked for here
two(resolve Clock first, resolve Clock second):
    read()
// STDERR: parts.aug:10:5: DI: `read` needs `Clock`, and `two` has more than one
// STDERR:   related: parts.aug:3:20: `clock` is asked for here
// STDERR:   related: parts.aug:9:19: `first` would fit
// STDERR:   related: parts.aug:9:40: `second` would fit
Both(resolve Clock held) implements Clock:
    tick(resolve Clock given):
        read()
// STDERR: parts.aug:13:9: DI: `read` needs `Clock`, and `Both.tick` has more than one
// STDERR:   related: parts.aug:3:20: `clock` is asked for here
// STDERR:   related: parts.aug:12:24: `given` would fit
// STDERR:   related: parts.aug:11:20: `held` would fit
test read:
    when "the group binds nothing":
        it "has no clock":
            read()
// STDERR: parts.aug:17:13: DI: `read` needs `Clock`, which has no binding
// STDERR:   related: parts.aug:3:20: `clock` is asked for here
            assert(true)
