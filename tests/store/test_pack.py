"""`pack`, and the archive jobs that only authors need."""

import io
import json
import os
import subprocess
import tarfile
import zipfile
from pathlib import Path

from tests.harness import packages
from tests.harness.sandbox import TOOLCHAIN, SandboxTest, remove, snapshot


def library(name="@acme/geo", **more):
    return {"aug-package.json": packages.pretty(packages.source_manifest(name, **more)), "src/export.aug": "",
            "src/caf\u00e9.aug": "", "README.md": "Shapes.\n", "notes.txt": "Not shipped.\n", "src/._export.aug": ""}


class PackTest(SandboxTest):
    def pack(self, folder="geo", env=None):
        return Path(self.succeed(folder, "pack", env=env).stdout.strip())

    def digests(self, request, folder):
        app = self.box.application("", {"geo": request}, folder)
        self.succeed(app, "install")
        return sorted(package["digest"] for package in json.loads((app / "aug.lock.json").read_text())["packages"])

    def test_h19_h21_h53_the_bytes_depend_on_the_sources_alone(self):
        self.box.write("geo", library())
        first = self.pack(env={"LC_ALL": "C.UTF-8"})
        for path in self.box.write("again", dict(reversed(library().items()))).rglob("*.*"):
            path.chmod(0o700)
            os.utime(path, (1e9, 1e9))
        self.assertEqual(self.pack("again", {"LC_ALL": "C", "TZ": "UTC+9"}).read_bytes(), first.read_bytes())
        self.assertEqual(first.name, "acme-geo-0.1.0.tgz")
        self.assertEqual(first.read_bytes()[4:8], bytes(4))
        with tarfile.open(first) as tar:
            self.assertEqual({(member.mtime, member.uid, member.uname, member.mode) for member in tar}, {(0, 0, "", 0o644)})
            self.assertEqual([name.removeprefix("package/") for name in tar.getnames()],
                             ["README.md", "aug-package.json", "package.json", "src/caf\u00e9.aug", "src/export.aug"])

    def test_the_archive_installs_like_the_folder(self):
        self.box.write("geo", library(dependencies={"inner": "./vendor/inner"}))
        self.box.write("geo/vendor/inner", library("inner"))
        self.assertEqual(self.digests(str(self.pack()), "packed"), self.digests("../geo", "unpacked"))

    def test_a_dependency_outside_the_package_is_refused(self):
        self.box.write("geo", library(dependencies={"beside": "../beside"}))
        self.box.write("beside", library("beside"))
        self.refuse("geo", "pack", saying=["PACKAGE", "`../beside`", "help:"])

    def test_h20_names_that_differ_by_case_are_refused(self):
        folder = self.box.write("geo", {**library(), "src/a.aug": "", "src/A.aug": ""})
        self.refuse("geo", "pack", saying=["src/a.aug", "src/A.aug"])
        self.assertEqual(list(folder.rglob("*.tgz")), [])


class AuthorsJobsTest(SandboxTest):
    """`package build` reaches these only after compiling, so they are given to the tool directly."""

    def job(self, name):
        return subprocess.run([TOOLCHAIN / "libexec/august/fetch", name], cwd=self.box.root, capture_output=True, text=True,
                              input=json.dumps({"archive": "archive", "folder": "folder"}), env=self.box.env)

    def test_h19_h22_pack_copies_links_and_omits_macos_metadata(self):
        folder = self.box.write("folder", {"real": "bytes", "._real": ""})
        (folder / "soft").symlink_to("real")
        os.link(folder / "real", folder / "hard")
        self.assertEqual(self.job("pack").returncode, 0)
        with tarfile.open(self.box.root / "archive") as tar:
            self.assertEqual([(member.name, member.isreg(), member.size) for member in tar],
                             [(name, True, 5) for name in ("hard", "real", "soft")])
        (folder / "dangling").symlink_to("absent")
        self.assertIn("`dangling`", self.job("pack").stdout)

    def test_h55_an_upstream_zip_with_a_name_that_is_not_ascii(self):
        with zipfile.ZipFile(self.box.root / "archive", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("top/.caf\u00e9", "text")
        self.assertEqual(self.job("unpack-upstream").returncode, 0)
        self.assertEqual(snapshot(self.box.root / "folder"), {"top/.caf\u00e9": b"text"})

    def test_an_upstream_name_keeps_its_bytes_in_a_tar_and_in_a_zip(self):
        files = {"top/cafe\u0301": b"apart", "top/caf\u00e9": b"composed"}
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w") as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        for archive in (packages.tarball(files), zipped.getvalue()):
            remove(self.box.root / "folder")
            self.box.write(".", {"archive": archive})
            self.assertEqual(self.job("unpack-upstream").returncode, 0)
            self.assertEqual(snapshot(self.box.root / "folder"), files)

        self.box.write(".", {"archive": zipped.getvalue().replace(b"apart", b"aPart")})
        self.assertIn("checksum", self.job("unpack-upstream").stdout)

    def test_an_upstream_zip_keeps_modes_and_links_and_stays_in_its_folder(self):
        def unpack(*entries):
            with zipfile.ZipFile(self.box.root / "archive", "w") as archive:
                for name, mode, data in entries:
                    info = zipfile.ZipInfo(name, (2020, 1, 1, 0, 0, 0))
                    info.external_attr = mode << 16
                    archive.writestr(info, data)
            return self.job("unpack-upstream").returncode

        outside, folder = self.box.write("outside", {}), self.box.root / "folder"
        self.assertEqual(unpack(("run", 0o100755, "text"), ("out", 0o120777, "../outside")), 0)
        self.assertEqual((os.access(folder / "run", os.X_OK), (folder / "run").stat().st_mtime, os.readlink(folder / "out")),
                         (True, 1577836800, "../outside"))
        self.assertEqual([unpack((name, 0o100644, "text")) for name in ("out/file", "../outside/file")], [1, 1])
        self.assertEqual(snapshot(outside), {})

    def test_an_upstream_tar_may_be_read_only_and_name_a_file_twice(self):
        self.box.write("top", {"file": "text"})
        self.box.output(".", "tar", "--mode=a-w", "-czf", "archive", "top", "./top/file")
        self.assertEqual(self.job("unpack-upstream").returncode, 0)
        self.assertEqual(snapshot(self.box.root / "folder"), {"top/file": b"text"})
        self.assertEqual([(self.box.root / "folder" / name).stat().st_mode & 0o200 for name in ("top", "top/file")], [0o200] * 2)

    def test_h22_an_upstream_tar_keeps_modes_and_stays_in_its_folder(self):
        outside = self.box.write("outside", {})
        for name, status in (("configure", 0), ("link/file", 1), ("../outside/file", 1), (f"{outside}/file", 1)):
            remove(self.box.root / "folder")
            with tarfile.open(self.box.root / "archive", "w:xz") as tar:
                link, file = tarfile.TarInfo("link"), tarfile.TarInfo(name)
                link.type, link.linkname, file.mode = tarfile.SYMTYPE, "../outside", 0o755
                tar.addfile(link)
                tar.addfile(file, io.BytesIO())
            self.assertEqual(self.job("unpack-upstream").returncode, status)
            self.assertEqual(os.access(self.box.root / "folder/configure", os.X_OK), status == 0)
            self.assertEqual(snapshot(outside), {})
