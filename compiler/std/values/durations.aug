import checkedAdd and checkedMultiply from august.math
import order and parseDigits and part and piece and require from rules

/** A length of time, which may be negative. */
record Duration(int milliseconds)

/** Reads seconds with up to three decimals, as in `PT90S` or `-PT0.25S`. */
parseDuration(string text) returns Duration unless ConversionError:
    sign = ""
    if text.startsWith(prefix="-"):
        sign = "-"
    require(condition=text.startsWith(prefix=sign + "PT") and text.endsWith(suffix="S") and text.length() <= 24)

    pieces = part(text, start=sign.length() + 2, end=text.length() - 1).split(separator=".")
    seconds = parseDigits(text=piece(pieces, index=0), least=1, most=16)
    decimals = pieces.at(index=1) otherwise "0"
    require(condition=pieces.length() <= 2 and decimals.isDecimal() and decimals.length() <= 3)

    // Read with its sign, as the smallest integer has no positive twin.
    return Duration(milliseconds=$"{sign}{seconds}{decimals.padEnd(width=3, fill="0")}".parseInteger())

/** With three decimals, as in `-PT0.250S`. */
formatDuration(Duration value) returns string:
    seconds = value.milliseconds / 1000
    rest = value.milliseconds % 1000
    if value.milliseconds < 0:
        return "-" + _spell(seconds=-seconds, rest=-rest)
    return _spell(seconds, rest)

/** -1, 0 or 1; the smaller duration comes first. */
compareDurations(Duration left, Duration right) returns int:
    return order(left=left.milliseconds, right=right.milliseconds)

/** So many whole seconds. */
durationFromSeconds(int seconds) returns Duration unless ArithmeticError:
    return Duration(milliseconds=checkedMultiply(left=seconds, right=1000))

/** The exact sum. */
addDurations(Duration left, Duration right) returns Duration unless ArithmeticError:
    return Duration(milliseconds=checkedAdd(left=left.milliseconds, right=right.milliseconds))

_spell(int seconds, int rest) returns string:
    decimals = $"{rest}".padStart(width=3, fill="0")
    return $"PT{seconds}.{decimals}S"
