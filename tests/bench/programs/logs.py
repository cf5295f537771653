"""examples/logs, as one would write it in Python."""

import sys
from collections import Counter


def main(file: str) -> None:
    statuses: Counter[int] = Counter()
    paths: Counter[str] = Counter()
    size = skipped = 0
    with open(file, encoding="utf-8", errors="replace") as log:
        for line in log:
            try:
                _, request, rest = line.split('"', 2)
                path = request.split(" ", 2)[1].partition("?")[0]
                status, sent = rest.split(None, 2)[:2]
                size += 0 if sent == "-" else int(sent)
                statuses[int(status)] += 1
                paths[path] += 1
            except (IndexError, ValueError):
                skipped += 1

    total = statuses.total()
    print(f"{total} requests, {size} bytes, {skipped} lines skipped")
    for name, times in [*sorted(statuses.items()), *paths.most_common(5)]:
        print(f"{times:9} {times * 100 / total:5.1f}% {name}")


if __name__ == "__main__":
    main(sys.argv[1])
