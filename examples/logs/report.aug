import TextBuilder from august.buffers
import Summary from summary

/** The totals, each status, and the five most requested paths. */
render(Summary summary) returns string:
    own TextBuilder report = TextBuilder()
    report.append(text=$"{summary.requests} requests, {summary.bytes} bytes, {summary.skipped} lines skipped")

    for {name, times} in summary.statuses:
        report.append(text=_row(name=$"{name}", times, total=summary.requests))

    shown = 0
    for {name, times} in summary.paths:
        if shown == 5:
            break
        report.append(text=_row(name, times, total=summary.requests))
        shown = shown + 1
    return report.text()

_row(string name, int times, int total) returns string:
    count = $"{times}".padStart(width=9)
    share = (times * 100.0 / total).fixed(decimals=1).padStart(width=5)
    return $"\n{count} {share}% {name}"
