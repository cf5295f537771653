"""Writes the C header that a descriptor stands for, from docs/abi.md and not from the product's own table."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from tests.harness.packages import TARGETS, JsonObject
from tests.harness.sandbox import PRODUCT, Sandbox, Word

EVERY_TARGET = [word for target in TARGETS.values() for word in ("--target", target["triple"])]

SCALARS = {"void": "void", "i64": "int64_t", "i32": "int32_t", "f64": "double", "bool": "uint8_t"}
INPUTS = {"utf8": ["const void *", "uint64_t"], "bytes": ["const void *", "uint64_t"],
          "f64-list": ["const double *", "uint64_t"],
          "utf8-list": ["const void *const *", "const uint64_t *", "uint64_t"]}
ITEMS = {"utf8": "void", "bytes": "void", "f64-list": "double"}
RECORD = ["int32_t code", "uint32_t message_length", "unsigned char message[512]"]


@dataclass
class Header:
    resources: list[str] = field(default_factory=list)
    # By symbol: the return type, then the parameters.
    functions: dict[str, list[str]] = field(default_factory=dict)
    record: list[str] = field(default_factory=lambda: list(RECORD))

    def text(self) -> str:
        lines = [f"typedef struct {name} {name};" for name in self.resources]
        lines.append(f"typedef struct {{ {'; '.join(self.record)}; }} aug_native_error_v1;")
        lines += [f"{types[0]} {symbol}({', '.join(types[1:]) or 'void'});" for symbol, types in self.functions.items()]
        return "#include <stdint.h>\n" + with_c_linkage("\n".join(lines))


def with_c_linkage(declarations: str) -> str:
    return f'#ifdef __cplusplus\nextern "C" {{\n#endif\n{declarations}\n#ifdef __cplusplus\n}}\n#endif\n'


def pointee(identity: str) -> str:
    return identity.split(".")[1].lower() + "_handle"


def input_types(view: JsonObject) -> list[str]:
    if view["kind"] == "resource":
        return [("const " if view["ownership"] == "read" else "") + pointee(view["resource"]) + " *"]
    return INPUTS.get(view["kind"]) or [SCALARS[view["kind"]]]


def output_types(view: JsonObject) -> list[str]:
    if view["kind"] == "resource":
        return [pointee(view["resource"]) + " **"]
    if view["kind"] in ITEMS:
        return [ITEMS[view["kind"]] + " **", "uint64_t *"]
    return [] if view["kind"] == "void" else [SCALARS[view["kind"]] + " *"]


def header_for(descriptor: JsonObject) -> Header:
    header = Header()
    for resource in descriptor["resources"]:
        header.resources.append(pointee(f"{resource['module']}.{resource['name']}"))
        header.functions[resource["release"]] = ["void", header.resources[-1] + " *"]
    for function in descriptor["functions"]:
        result = function["result"]
        inputs = [type for view in function["params"] for type in input_types(view)]
        if function["status"] == "direct":
            header.functions[function["symbol"]] = [SCALARS[result["kind"]], *inputs]
        else:
            header.functions[function["symbol"]] = ["int32_t", *inputs, *output_types(result), "aug_native_error_v1 *"]
        if "release" in result:
            length = ["uint64_t"] if result.get("releaseLength") else []
            header.functions[result["release"]] = ["void", ITEMS[result["kind"]] + " *", *length]
    return header


def report_of(box: Sandbox, folder: Word, command: str, *arguments: Word, product: Path = PRODUCT) -> JsonObject:
    """What `bind COMMAND --json` prints, whose verdict must agree with the exit status."""
    result = box.run(folder, product, "bind", command, "--json", *arguments)
    if not result.stdout:
        raise AssertionError(f"bind {command} gave no report:\n{result.stderr}")
    report: JsonObject = json.loads(result.stdout)
    if result.returncode != (0 if report["passed"] else 1):
        raise AssertionError(f"bind {command} exited with {result.returncode}:\n{result.stdout}")
    return report


def findings_of(report: JsonObject) -> list[tuple[str, str]]:
    """The rule and subject of each finding, sorted."""
    return sorted((finding["rule"], finding["subject"]) for finding in report["findings"])
