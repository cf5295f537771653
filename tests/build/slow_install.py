"""The installed product, away from the checkout: the archive in a minimal root, the .deb, and a fresh clone."""

import re
import shutil
import subprocess
import tarfile
from pathlib import Path

from tests.build.fixtures import printing_application
from tests.harness import roots
from tests.harness.sandbox import CHECKOUT, TOOLCHAIN, SandboxTest

# What the install steps and `git` call.
PROGRAMS = ("sh", "tar", "gzip", "sha256sum", "mkdir", "git", "git-upload-pack")


def install_steps(page):
    """The block of a page that unpacks the archive."""
    blocks = re.findall(r"^```sh\n(.*?)^```", (CHECKOUT / page).read_text(), re.M | re.S)
    return next(block for block in blocks if "sha256sum" in block)


class InstallTest(SandboxTest):
    def pack(self, generator, pattern):
        self.box.output(".", "cpack", "--config", TOOLCHAIN / "CPackConfig.cmake", "-G", generator, "-B", "packages")
        (package,) = (self.box.root / "packages").glob(pattern)
        self.box.output("packages", "sha256sum", "--check", f"{package.name}.sha256")
        return package

    def test_the_documented_steps_work_in_a_root_with_no_toolchain(self):
        if not roots.roots_allowed():
            self.skipTest("the kernel allows no mount namespace")
        archive = self.pack("TGZ", "*.tar.gz")
        with tarfile.open(archive) as tar:
            names = {name.partition("/")[2] for name in tar.getnames()}
        self.assertLessEqual({"share/man/man1/august-pkg.1", "share/bash-completion/completions/august-pkg",
                              "share/doc/august-pkg/licenses/libcurl4", "include/aug_native.h"}, names)

        root = roots.make_root(self.box.root / "root", *PROGRAMS)
        (root / "bin").mkdir(exist_ok=True)
        (root / "bin/sh").symlink_to("/usr/bin/sh")
        for file in archive.parent.glob("*.tar.gz*"):
            shutil.copy(file, root / "home")
        self.box.publish_native("deep")
        shutil.copytree(self.box.root / "repositories", root / "repositories")
        # The server's certificate is trusted as a host's own are, with no variable set.
        self.box.write(root, {"etc/ssl/certs/ca-certificates.crt": Path(self.box.env.pop("SSL_CERT_FILE")).read_text(),
                              "etc/hosts": "127.0.0.1 localhost\n"})
        printing_application(self.box, {"deep": "unused"}, root / "home/app")
        (root / "home/app/main.yaml").unlink()
        self.box.write(root / "home", {"deep.h": "#include <stdint.h>\n#include <stddef.h>\n#include <aug_native.h>\n"
                                                 "int64_t deep_value_v1(void);\n"})
        script = "cd /home\n" + install_steps("README.md") + """
august-pkg add git+file:///repositories/deep#v0.1.0 --as deep --project app
august-pkg bind header deep.h --contract /repositories/deep/native.abi.json
august-pkg run app
"""
        env = {"HOME": "/home", "XDG_CACHE_HOME": "/home/cache", "TMPDIR": "/tmp", "PATH": "/usr/bin"}
        output = self.box.output(".", *roots.entering(root), "/usr/bin/sh", "-ec", script, env=env)
        self.assertEqual(output.splitlines()[-1], "42")

    def test_the_deb_depends_on_the_libraries_that_it_does_not_bundle(self):
        deb = self.pack("DEB", "*.deb")
        self.box.output(".", "dpkg-deb", "--extract", deb, "root")
        usr = self.box.root / "root/usr"
        self.assertFalse((usr / "lib/august/bundled").exists())
        self.assertEqual((usr / "share/doc/august-pkg/copyright").read_text(), (CHECKOUT / "LICENSE").read_text())
        self.assertIn("libffi", (usr / "share/doc/august-pkg/licenses/libffi-dev").read_text())
        depends = set(re.findall(r"[a-z][\w.+-]+", self.box.output(".", "dpkg-deb", "--field", deb, "Depends")))
        for program in (usr / "libexec/august").iterdir():
            for library in re.findall(r"NEEDED +(\S+)", self.box.output(".", "objdump", "-p", program)):
                owners = self.box.output(".", "dpkg-query", "--search", f"*/{library}")
                self.assertTrue(depends & set(re.findall(r"^[^:]+", owners, re.M)), f"{program.name} needs {library}")
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        self.assertEqual(self.box.output(app, usr / "bin/august-pkg", "run"), "42\n")

    def test_a_clone_builds_installs_and_runs_with_its_build_folder_gone(self):
        self.box.output(".", "git", "clone", "--quiet", f"file://{CHECKOUT}", "clone")
        subprocess.run(["scripts/build"], cwd=self.box.root / "clone", check=True)  # With the user's compiler cache.
        self.box.output("clone", "cmake", "--install", "build", "--prefix", self.box.root / "prefix")
        shutil.rmtree(self.box.root / "clone")
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        self.assertEqual(self.box.output(app, self.box.root / "prefix/bin/august-pkg", "run"), "42\n")
