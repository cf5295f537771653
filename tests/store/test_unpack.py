"""What an artifact's archive may hold, and every way in which it may not."""

import gzip
import io
import random
import tarfile
import zlib

from tests.harness import packages
from tests.harness.sandbox import remove
from tests.store.fixtures import ARCHIVE, FILES, LIBRARY, StoreTest

SMALL = packages.artifact_files({LIBRARY: b"code"})


def entry(name, kind=tarfile.REGTYPE, **more):
    info = tarfile.TarInfo(name)
    info.type = kind
    for key, value in more.items():
        setattr(info, key, value)
    return info


def plain_tar(files, prefix="", first=(), **options):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w", **options) as tar:
        for info in first:
            tar.addfile(info)
        for name, data in files.items():
            tar.addfile(entry(prefix + name, size=len(data)), io.BytesIO(data))
    return out.getvalue()


def listing(*names):
    """A sound artifact that also has these files."""
    return packages.artifact_files({LIBRARY: b"code", **dict.fromkeys(names, b"")})


class UnpackTest(StoreTest):
    def accepts(self, archive, files=SMALL, env=None, **fields):
        self.depend(archive, files, **fields)
        self.succeed("app", "install", env=env)
        self.assert_stored(archive, files)

    def refuses(self, archive, *saying, files=SMALL, **fields):
        with self.subTest(saying=saying):
            self.depend(archive, files, **fields)
            self.assert_refused("NATIVE_INTEGRITY", *saying)

    def refuses_names(self, names, *saying):
        self.refuses(packages.tarball(listing(*names)), *saying, files=listing(*names))

    def test_h18_every_spelling_of_a_tar_gives_the_same_tree(self):
        tar = plain_tar(FILES)
        folders = [entry(name, tarfile.DIRTYPE) for name in (".", "./lib", "./share")]
        for archive in (tar, plain_tar(FILES, "./", folders), plain_tar(FILES, pax_headers={"comment": "a commit"}),
                        plain_tar(FILES, format=tarfile.USTAR_FORMAT), ARCHIVE + bytes(700),
                        gzip.compress(tar[:5000]) + gzip.compress(tar[5000:])):
            self.accepts(archive, FILES)

    def test_a_gzip_header_may_have_every_field_and_lie_across_two_reads(self):
        def member(data, padding):
            head = b"\x1f\x8b\x08\x1e" + bytes(6) + b"\x02\x00xy" + b"n" * padding + b"\0comment\0"
            return head + (zlib.crc32(head) & 0xFFFF).to_bytes(2, "little") + gzip.compress(data)[10:]

        tar = plain_tar(SMALL)
        for before_the_end in (1, 7, 13, 24):
            padding = 65536 - before_the_end - len(member(tar[:512], 0))
            self.accepts(member(tar[:512], padding) + member(tar[512:], 0))
        remove(self.box.cache)
        (self.box.root / "app/aug.lock.json").unlink()
        self.refuses(member(tar, 1).replace(b"comment", b"Comment"), "checksum")
        self.refuses(member(tar, 1)[:16], "cut short")

    def test_long_names_and_empty_files(self):
        files = listing("d" * 200 + "/" + "f" * 255)
        for tar_format in (tarfile.PAX_FORMAT, tarfile.GNU_FORMAT):
            self.accepts(plain_tar(files, format=tar_format), files)

    def test_h19_dot_names(self):
        self.refuses_names(["share/._notes"], "`share/._notes`", "COPYFILE_DISABLE")
        self.refuses_names([".git/config"], "`.git/config`", "dot")

    def test_h20_names_that_differ_by_case(self):
        self.refuses_names(["README", "Readme"], "`README`", "`Readme`")
        self.refuses_names(["Lib/other"], "`Lib`", "`lib`")
        self.refuses_names(["Écu", "écu"], "`Écu`", "`écu`")

    def test_h21_h55_names_that_are_not_ascii(self):
        files = listing("caf\u00e9/\u65e5\u672c.txt", "nai\u0308ve\U0001f600.txt")
        for tar_format in (tarfile.PAX_FORMAT, tarfile.GNU_FORMAT):
            self.accepts(plain_tar(files, format=tar_format), files, env={"LC_ALL": "C"})

    def test_h22_h55_entries_that_are_not_files(self):
        for kind, reason in ((tarfile.SYMTYPE, "symbolic link"), (tarfile.LNKTYPE, "hard link"),
                             (tarfile.CHRTYPE, "device"), (tarfile.FIFOTYPE, "pipe")):
            self.refuses(packages.tarball(SMALL, [entry("lib/odd", kind, linkname=LIBRARY)]), "`lib/odd`", reason)

    def test_h22_names_that_escape_or_clash(self):
        outside = self.box.root / "outside"
        for name, reason in ((str(outside), "absolute"), ("../" * 7 + "outside", "leads out"), ("a\\b", "backslash"),
                             ("c:x", "colon"), ("a//b", "empty part"), (LIBRARY, "twice"),
                             (LIBRARY + "/inner", "both a file and a folder"), ("a/" * 32 + "b", "32 levels"),
                             ("n" * 256, "255")):
            self.refuses(packages.tarball(SMALL, [entry(name)]), reason)
        self.refuses(plain_tar(SMALL, first=[entry("bad\udcff")], format=tarfile.GNU_FORMAT), "UTF-8")
        self.assertEqual(list(self.box.root.rglob("outside")), [])

    def test_the_file_manifest_must_be_exact(self):
        more = listing("extra")
        room = {"maximumUnpackedBytes": 10_000}
        for files, saying in (({**SMALL, "extra": b""}, "`extra` is not listed"),
                              ({**SMALL, "files.json": more["files.json"]}, "`extra` is listed"),
                              ({**SMALL, LIBRARY: b"edoc"}, f"`{LIBRARY}` does not match"),
                              ({**SMALL, "files.json": b""}, "files.json"),
                              ({**SMALL, "files.json": b'{"format": 2, "files": {}}'}, "format"),
                              ({**SMALL, "files.json": b'{"format": 1}'}, "files")):
            self.refuses(packages.tarball(files), saying, **room)
        archive = packages.tarball(SMALL)
        self.refuses(archive, "lacks `NOTICE`", notices="NOTICE")
        self.refuses(archive, "fileManifestSha256", fileManifestSha256="0" * 64)
        self.accepts(archive, fileManifestSha256=packages.digest(SMALL["files.json"]))

    def test_a_warm_entry_is_held_to_each_manifest(self):
        self.accepts(ARCHIVE, FILES)
        for fields, saying in (({"notices": "NOTICE"}, "lacks `NOTICE`"), ({"maximumUnpackedBytes": 5}, "maximumUnpackedBytes"),
                               ({"maximumDownloadBytes": 5}, "limit of 5 bytes")):
            self.depend(**fields)
            self.refuse("app", "install", saying=["NATIVE_INTEGRITY", saying])
        self.assert_stored()

    def test_h55_damage_that_the_digest_vouches_for(self):
        tar = plain_tar(SMALL)
        end = len(SMALL) * 1024
        zipped = gzip.compress(tar)
        self.assertEqual(tar[end:], bytes(len(tar) - end))
        self.refuses(zipped[:-8] + bytes(4) + zipped[-4:], "checksum")
        self.refuses(zipped[:-3], "cut short")
        self.refuses(zipped + b"trailing rubbish", "gzip")
        self.refuses(tar[:end], "end marker")
        self.refuses(tar[:end + 512], "end marker")
        self.refuses(tar[:end - 600], "damaged")
        self.refuses(tar + b"hidden", "data follows")
        self.refuses(tar[:1030] + b"!" + tar[1031:], "damaged")
        self.refuses(b"PK\3\4" + bytes(range(256)) * 9, "not a tar")
        self.accepts(tar[:end + 1024])

    def test_limits(self):
        size = sum(map(len, SMALL.values()))
        self.refuses(packages.tarball(SMALL), "maximumUnpackedBytes", maximumUnpackedBytes=size - 1)
        self.refuses(gzip.compress(entry("huge", size=1 << 50).tobuf() + bytes(4096)), "`huge`", "maximumUnpackedBytes")
        self.refuses(gzip.compress(plain_tar(SMALL) + bytes(30 << 20), 1), "expands")
        comments = [entry(f"d{index}", tarfile.DIRTYPE, pax_headers={"comment": "x" * 400_000}) for index in range(3)]
        self.refuses(packages.tarball(SMALL, comments), "extension headers")
        top = entry(".", tarfile.DIRTYPE).tobuf()
        self.refuses(gzip.compress(top * (20_001 - len(SMALL)) + plain_tar(SMALL), 1), "20000 headers")
        self.accepts(gzip.compress(top * (20_000 - len(SMALL)) + plain_tar(SMALL), 1))

    def test_a_mutated_archive_is_installed_exactly_or_refused(self):
        tar = plain_tar(SMALL)[:len(SMALL) * 1024 + 1024]
        for seed in range(25):
            chance = random.Random(seed)
            mutant = bytearray(chance.choice([tar, gzip.compress(tar, mtime=0)]))
            mutant[chance.randrange(len(mutant))] ^= 1 << chance.randrange(8)
            self.depend(bytes(mutant), SMALL)
            remove(self.store)
            result = self.box.run("app", "august-pkg", "install")
            with self.subTest(seed=seed, messages=result.stderr):
                if result.returncode == 0:
                    self.assert_stored(bytes(mutant), SMALL)
                else:
                    self.assertIn("NATIVE_INTEGRITY", result.stderr)
                    self.assertFalse(self.entry(bytes(mutant)).exists())
