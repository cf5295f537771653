"""`doctor` on installations and projects that lack something."""

import json
import shutil

from tests.harness import packages
from tests.harness.sandbox import PRODUCT, TOOLCHAIN, remove, snapshot
from tests.store.fixtures import StoreTest


class DoctorTest(StoreTest):
    def findings(self, status, program=PRODUCT, env=None):
        result = self.box.run("app", program, "doctor", "--json", env=env)
        report = json.loads(result.stdout)
        self.assertEqual(result.returncode, 0 if report["ok"] else 1)
        return [f"{check['subject']}: {check['detail']}" for check in report["checks"] if check["status"] == status]

    def test_it_says_what_a_project_lacks_and_changes_nothing(self):
        self.depend()
        self.succeed("app", "install")
        self.assertIn(f"artifact: demo@0.1.0 for {packages.HOST}", self.findings("ok"))
        remove(self.box.cache)
        before = snapshot(self.box.root)
        notes = self.findings("note", env={"PATH": str(self.box.root)})
        self.assertIn(f"artifact: demo@0.1.0 for {packages.HOST} is not in the store", notes)
        self.assertIn("git: not found", notes)
        self.assertEqual(snapshot(self.box.root), before)

    def test_it_names_the_missing_parts_of_an_installation(self):
        self.box.application()
        partial = self.box.write("partial", {"bin/placeholder": "", "lib/august/placeholder": ""})
        shutil.copy(PRODUCT, partial / "bin")
        shutil.copy(TOOLCHAIN / "lib/august/identity", partial / "lib/august")
        errors = self.findings("error", partial / "bin/august-pkg")
        self.assertEqual([error.split(":")[0] for error in errors], ["fetch", "compile", "bind", "load", "target"])

    def test_it_reports_bad_settings_and_keeps_secrets(self):
        self.box.application()
        shown = self.findings("ok", env={"AUGUST_PKG_MIRROR": "https://user:hunter2@127.0.0.1/august"})
        self.assertIn("mirror: https://127.0.0.1/august", shown)
        self.configure("parallelism = 'many'\n")
        self.assertRegex(self.findings("error")[-1], "settings: .*parallelism")
