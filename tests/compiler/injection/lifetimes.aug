// State may be shared when the binding says so, and scoped instances are used inside their scope.

// --- parts.aug
interface Counter:
    count() returns int changes self
interface Report:
    title() returns string
Tally() implements Counter:
    mutable int _count = 0
    count():
        _count = _count + 1
        return _count
Page(resolve Counter counter) implements Report:
    title():
        return "page"
// --- main.aug
import everything from parts
implement Counter with Tally scoped mutable
implement Report with Page
implement everyone with Tally shared mutable
implement each with Tally
title = ""
scope:
    resolve Report to report
    resolve Counter to counter
    title = report.title()
    borrow counter:
        counter.count()
    Report other = report
    other = report
