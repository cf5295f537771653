"""The installed product, away from the checkout: the archive in a minimal root, the .deb, and a fresh clone."""

import os
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

from tests.build.fixtures import printing_application
from tests.harness import roots
from tests.harness.sandbox import CHECKOUT, TOOLCHAIN, SandboxTest, remove, snapshot

# What the install steps and `git` call.
PROGRAMS = ("sh", "tar", "gzip", "sha256sum", "mkdir", "git", "git-upload-pack", "mv", "rm")
IN_ROOT = {"HOME": "/home", "XDG_CACHE_HOME": "/home/cache", "TMPDIR": "/tmp", "PATH": "/usr/bin"}


def install_steps(page):
    """The block of a page that unpacks the archive."""
    blocks = re.findall(r"^```sh\n(.*?)^```", (CHECKOUT / page).read_text(), re.M | re.S)
    return next(block for block in blocks if "sha256sum" in block)


def consumer_steps(repositories):
    """The consumer's half of the demo. A mirror stands for the hosts of the archives."""
    return f"""
cd {repositories}/concordance
export AUGUST_PKG_MIRROR={repositories}/mirror
august-pkg add git+file://{repositories}/sqlite#v0.1.0 --as sqlite
august-pkg add git+file://{repositories}/zlib#v0.1.0 --as zlib
august-pkg build --release --out ../dist/concordance
echo "== run"
august-pkg run -- gettysburg.txt people
mv ../dist ../elsewhere
rm -rf "$XDG_CACHE_HOME" .aug-packages .aug-build ../mirror
echo "== moved"
../elsewhere/concordance gettysburg.txt people
"""


class InstallTest(SandboxTest):
    def pack(self, generator, pattern, *options):
        self.box.output(".", "cpack", "--config", TOOLCHAIN / "CPackConfig.cmake", "-G", generator, "-B", "packages", *options)
        (package,) = (self.box.root / "packages").glob(pattern)
        self.box.output("packages", "sha256sum", "--check", f"{package.name}.sha256")
        return package

    def root_with(self, archive):
        """A root with no toolchain and no locale, whose home folder has the archive."""
        root = roots.make_root(self.box.root / "root", *PROGRAMS)
        shutil.rmtree(root / "usr/lib/locale", ignore_errors=True)
        (root / "bin").mkdir(exist_ok=True)
        (root / "bin/sh").symlink_to("/usr/bin/sh")
        for file in archive.parent.glob("*.tar.gz*"):
            shutil.copy(file, root / "home")
        return root

    def release_adapters(self):
        """The author's half of the demo. Returns the folder that consumer_steps wants."""
        folder = self.box.write("repositories", {})
        for name in ("sqlite", "zlib"):
            adapter = self.box.copy(f"adapters/{name}").rename(folder / name)
            self.succeed(adapter, "package", "build", "--record")
            self.succeed(adapter, "install")
            self.succeed(adapter, "mirror", folder / "mirror")
            self.box.publish(adapter, {".gitignore": ".aug-*\naug.lock.json\ndist/\n"})
        remove(self.box.cache)
        shutil.copytree(CHECKOUT / "examples/concordance", folder / "concordance", ignore=shutil.ignore_patterns(".aug-*", "*.yaml", "*.json"))
        return folder

    def assert_concordance(self, output):
        """The program ran twice: in its project, and after the move."""
        ran, moved = output.partition("== run\n")[2].split("== moved\n")
        self.assertIn("people", moved)
        self.assertEqual(ran, moved)

    def test_the_documented_steps_work_in_a_root_with_no_toolchain(self):
        if not roots.roots_allowed():
            self.skipTest("the kernel allows no mount namespace")
        archive = self.pack("TGZ", "*.tar.gz")
        with tarfile.open(archive) as tar:
            names = {name.partition("/")[2] for name in tar.getnames()}
        self.assertLessEqual({"share/man/man1/august-pkg.1", "share/bash-completion/completions/august-pkg",
                              "share/doc/august-pkg/licenses/libcurl4", "include/aug_native.h"}, names)

        root = self.root_with(archive)
        self.box.publish_native("deep")
        self.release_adapters()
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
        output = self.box.output(".", *roots.entering(root), "/usr/bin/sh", "-ec", script + consumer_steps("/repositories"), env=IN_ROOT)
        self.assertIn("42", output.splitlines())
        self.assert_concordance(output)

    def test_the_consumer_s_archive_is_small_and_says_what_an_author_needs(self):
        if not roots.roots_allowed():
            self.skipTest("the kernel allows no mount namespace")
        archive = self.pack("TGZ", "august-pkg-consumer-*.tar.gz", "-D", "AUGUST_CONSUMER=ON")
        self.assertLessEqual(archive.stat().st_size, 40_000_000)
        root = self.root_with(archive)
        shutil.copytree(self.release_adapters(), root / "repositories")

        def run(script):
            return self.box.run(".", *roots.entering(root), "/usr/bin/sh", "-ec", "cd /home\n" + script, env=IN_ROOT)

        result = run(install_steps("README.md") + "august-pkg doctor\n" + consumer_steps("/repositories"))
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assert_concordance(result.stdout)
        self.assertEqual([path.name for path in (root / "home/.local").rglob("*") if re.match("(lib)?(clang|LLVM)(-cpp)?(\\.|$)", path.name)], [])

        # The host has the compilers that a recipe runs, so only the archive's own lack shows.
        product = root / "home/.local/august/bin/august-pkg"
        self.succeed(".", "package", "init", "tally", "--native", "c")
        for command in (["package", "init", "../other", "--native", "c"], ["package", "build"], ["test"], ["bind", "draft", "native/adapter.h"]):
            result = self.box.run("tally", product, *command)
            self.assertEqual(result.returncode, 1, command)
            self.assertIn("install the full archive", result.stderr)
        self.assertEqual(snapshot(self.box.root / "other"), {})

    def test_apt_installs_the_deb(self):
        """Into overlays of this system's folders, in a mount namespace that ends with the test and hides the checkout."""
        if os.geteuid() != 0 or not roots.roots_allowed():
            self.skipTest("it takes root and a mount namespace")
        deb = self.pack("DEB", "*.deb")
        repositories = self.release_adapters()
        script = """
for folder in usr etc var; do
  mkdir -p "layers/$folder" "layers/$folder.work"
  mount -t overlay overlay -o "lowerdir=/$folder,upperdir=$PWD/layers/$folder,workdir=$PWD/layers/$folder.work" "/$folder"
done
mount -t tmpfs tmpfs "$1"
apt-get install --yes --no-install-recommends --no-remove "$0"
test "$(command -v august-pkg)" = /usr/bin/august-pkg
august-pkg doctor
""" + consumer_steps(repositories)
        env = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
        self.assert_concordance(self.box.output(".", "unshare", "--mount", "sh", "-ec", script, deb, CHECKOUT, env=env))

    def test_the_deb_depends_on_the_libraries_that_it_does_not_bundle(self):
        deb = self.pack("DEB", "*.deb")
        self.box.output(".", "dpkg-deb", "--extract", deb, "root")
        usr = self.box.root / "root/usr"
        self.assertFalse((usr / "lib/august/bundled").exists())
        self.assertEqual((usr / "share/doc/august-pkg/copyright").read_text(), (CHECKOUT / "LICENSE").read_text())
        self.assertIn("libarchive", (usr / "share/doc/august-pkg/licenses/libarchive-dev").read_text())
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
