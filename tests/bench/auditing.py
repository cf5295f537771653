"""`audit` against a database as large as OSV's larger ones."""

import json
import sys
from collections.abc import Iterator

from tests.bench.measure import Row
from tests.bench.workshop import Workshop
from tests.harness.packages import JsonObject
from tests.harness.sandbox import PRODUCT
from tests.packages.fixtures import library
from tests.supply.fixtures import advisory, events, zipped

RECORDS = 50_000
LIMIT_MEGABYTES = 200


def record(number: int) -> JsonObject:
    """About 3 KB, as real ones are. One in 500 names the project's package, and the first of those affects it."""
    subject = "August geo" if number % 500 == 0 else f"npm package-{number}"
    return advisory(f"TEST-{number}", subject, events("SEMVER", f"introduced={number}.0.0", f"fixed={number}.9.0"),
                    versions=[f"{number}.2.{patch}" for patch in range(60)], details=f"A flaw in part {number}. " * 60,
                    references=[{"type": "WEB", "url": f"https://example.invalid/{number}/{page}"} for page in range(10)])


def audit(shop: Workshop) -> Iterator[Row]:
    shop.write("audit/geo", library("geo"))
    app = shop.application("", {"geo": "../geo"}, "audit/app")
    shop.write(app, {"main.yaml": (app / "main.yaml").read_text() + "audit:\n  ignore:\n    TEST-0: so that the status is 0\n"})
    shop.output(app, PRODUCT, "install")

    peaks = []
    for count in (RECORDS, RECORDS // 10):
        database = shop.write("audit", {"all.zip": zipped(map(record, range(count)))}) / "all.zip"
        report = json.loads(shop.output(app, PRODUCT, "audit", "--db", database, "--json"))
        if (report["records"], [finding["id"] for finding in report["ignored"]]) != (count, ["TEST-0"]):
            sys.exit(f"the audit is wrong: {report}")
        peaks.append(shop.weigh(app, PRODUCT, "audit", "--db", database))
    yield Row("`audit` against 50,000 records: peak memory", "the goal", peaks[0], LIMIT_MEGABYTES, "MB", 1)
    yield Row("`audit` against 50,000 records: peak memory", "a tenth", peaks[0], peaks[1], "MB", 2)
