/** Numbers that look random and follow from a seed. They are not for secrets: see `Random` in `august.io`. */
interface RandomSequence:
    /** Any of the 2^64 integers. */
    bits() returns int changes self

    /** One of the integers from 0 up to, but without, `below`, each as likely as the next. */
    integer(int below) returns int changes self unless ArithmeticError:
        if below < 1:
            throw ArithmeticError()
        // The last run of `below` values is cut short by the largest integer, so a draw from it is repeated.
        draw = self.bits().shiftRightUnsigned(count=1)
        while draw - draw % below + (below - 1) < 0:
            draw = self.bits().shiftRightUnsigned(count=1)
        return draw % below

    /** At least 0, and less than 1. */
    fraction() returns float changes self:
        return self.bits().shiftRightUnsigned(count=11) / 9007199254740992.0

/** SplitMix64: one seed gives the same numbers on every machine. */
SeededRandom(mutable int seed to _state) implements RandomSequence:
    bits():
        _state = _state - 7046029254386353131
        mixed = _fold(value=_state, count=30) * -4658895280553007687
        mixed = _fold(value=mixed, count=27) * -7723592293110705685
        return _fold(value=mixed, count=31)

_fold(int value, int count) returns int:
    return value.bitXor(other=value.shiftRightUnsigned(count))
