"""Real libraries: the adapters with reviewed rules, and the known traps under guesses alone."""

import json
import tomllib

from tests.generate.headers import guess
from tests.harness.sandbox import CHECKOUT, SandboxTest

# Functions that crash a program when they are guessed in the obvious way.
LEFT_OUT = {
    "zlib": ["gzclose_w", "gzfwrite"],
    "sqlite3": ["sqlite3_shutdown", "sqlite3_uri_parameter", "sqlite3_filename_wal", "sqlite3_next_stmt",
                "sqlite3_db_handle"],
    "zstd": ["ZSTD_CCtx_refPrefix", "ZSTD_CCtx_refCDict", "ZSTD_freeCStream"],
    "lmdb": ["mdb_txn_commit"],
    "cblas": ["cblas_daxpy"],
    "png": ["png_read_info"],
}
BORROWED = ["mdb_txn_env", "mdb_cursor_txn"]


class LibrariesTest(SandboxTest):
    def test_no_trap_is_guessed(self):
        rules = {}
        for name, functions in LEFT_OUT.items():
            package, coverage = guess(self.box, name)
            states = {entry["name"]: entry["state"] for entry in coverage["details"]}
            for function in functions:
                self.assertIn(states[function], ("skipped", "unbound"), function)
            for rule in tomllib.loads((package / "native/rules.toml").read_text()).get("function", []):
                rules.update(dict.fromkeys([rule["match"]] if isinstance(rule["match"], str) else rule["match"], rule))

        for function in BORROWED:
            self.assertEqual(rules[function]["result"], {"is": "handle", "borrowed": True})
        self.assertIn("1 passed, 0 failed", self.succeed("zstd", "test").stdout)

    def test_the_adapters_pass_watched_and_stressed_on_both_back_ends(self):
        for name in ("zlib", "sqlite", "zstd", "lmdb", "sodium", "cblas", "leveldb"):
            with self.subTest(name):
                package = self.box.copy(f"adapters/{name}")
                self.succeed(package, "package", "build")
                for file in ("native.abi.json", "src/generated.aug", "src/export.aug"):
                    self.assertEqual((package / file).read_text(), (CHECKOUT / "adapters" / name / file).read_text())
                for backend in ("llvm", "c"):
                    output = self.succeed(package, "test", "--backend", backend, env={"AUG_GC_STRESS": "1"}).stdout
                    self.assertRegex(output, r"\b[1-9]\d* passed, 0 failed")
                self.assertEqual(json.loads(self.succeed(package, "bind", "coverage", "--json").stdout)["guessed"], 0)
