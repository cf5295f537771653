import order and parseDigits and piece and require from rules

/** A day of the Gregorian calendar, in the years 1 to 9999. */
record CivilDate(int year, int month, int day):
    initialize:
        require(condition=year >= 1 and year <= 9999 and month >= 1 and month <= 12)
        require(condition=day >= 1 and day <= _daysIn(year, month))

/** Reads exactly `YYYY-MM-DD`. */
parseCivilDate(string text) returns CivilDate unless ConversionError:
    require(condition=text.length() == 10)
    pieces = text.split(separator="-")
    return CivilDate(
        year=parseDigits(text=piece(pieces, index=0), least=4, most=4),
        month=parseDigits(text=piece(pieces, index=1), least=2, most=2),
        day=parseDigits(text=piece(pieces, index=2), least=2, most=2)
    )

/** As `YYYY-MM-DD`. */
formatCivilDate(CivilDate value) returns string:
    year = $"{value.year}".padStart(width=4, fill="0")
    month = $"{value.month}".padStart(width=2, fill="0")
    day = $"{value.day}".padStart(width=2, fill="0")
    return $"{year}-{month}-{day}"

/** -1, 0 or 1; the earlier date comes first. */
compareCivilDates(CivilDate left, CivilDate right) returns int:
    return order(left=_rank(date=left), right=_rank(date=right))

_rank(CivilDate date) returns int:
    return date.year * 10000 + date.month * 100 + date.day

_daysIn(int year, int month) returns int:
    if month == 4 or month == 6 or month == 9 or month == 11:
        return 30
    if month != 2:
        return 31
    if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0):
        return 29
    return 28
