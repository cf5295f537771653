"""Packages whose artifacts say what is inside them, and advisories about those."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from typing import Any

from tests.harness import packages
from tests.harness.packages import JsonObject
from tests.packages.fixtures import PackageTest


def part(identifier: str, version: str, license: str = "MIT", **more: object) -> JsonObject:
    """A component as `provenance.json` describes it."""
    return {"id": identifier, "version": version, "license": license, **more}


def crate(name: str, version: str, license: str = "MIT") -> JsonObject:
    return part(name, version, license, package={"type": "cargo", "name": name, "version": version})


def events(kind: str, *pairs: str, **more: str) -> JsonObject:
    """A range, from words such as `introduced=0`."""
    return {"type": kind, "events": [dict([pair.split("=", 1)]) for pair in pairs], **more}


def advisory(identifier: str, subject: str, *ranges: JsonObject, versions: Iterable[str] = (), **more: object) -> JsonObject:
    """The subject is `ECOSYSTEM NAME`, or empty."""
    affected: JsonObject = {"ranges": list(ranges), "versions": list(versions)}
    if subject:
        affected["package"] = dict(zip(("ecosystem", "name"), subject.split()))
    return {"id": identifier, "modified": "2024-01-01T00:00:00Z", "summary": "A flaw", "affected": [affected], **more}


def zipped(records: Iterable[Mapping[str, Any]]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for record in records:
            archive.writestr(f"{record['id']}.json", json.dumps(record))
    return out.getvalue()


class SupplyTest(PackageTest):
    def described_artifact(self, name: str, parts: Iterable[JsonObject], target: str = packages.HOST) -> JsonObject:
        listed = list(parts)
        provenance = json.dumps({"format": 1, "components": listed}).encode()
        library = self.box.compile_library("libdeep.so.1", packages.constant_adapter("deep", 1))
        entry = self.box.serve_artifact(name, {"lib/libdeep.so.1": library, "provenance.json": provenance}, target)
        components = [{"id": one["id"], "version": one["version"], "compatibilityKey": one["id"], "linkage": "static",
                       "required": False} for one in listed]
        return {**entry, "components": components}

    def binding(self, *parts: JsonObject, name: str = "deep", version: str = "0.1.0", **more: object) -> str:
        return self.publish_native(name, [self.described_artifact(f"{name}-{version}", parts)], version, **more)

    def configure(self, text: str) -> None:
        """Replaces what follows the packages in `app/main.yaml`."""
        file = self.box.root / "app/main.yaml"
        file.write_text(file.read_text().partition("# more\n")[0] + "# more\n" + text)
