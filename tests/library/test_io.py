"""The capabilities of `august.io`, on real files, pipes and devices."""

import os
import resource
import signal
import stat
import subprocess
import time

from tests.runtime.program import ProgramTest


class Io(ProgramTest):
    def run_body(self, body, stdin=b"", stdout=subprocess.PIPE, size_limit=None, **env):
        """Runs root code, printing any FileError. `size_limit` makes a write fail as on a full disk."""
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (size_limit, size_limit))

        lines = "".join(f"    {line}\n" for line in body.strip().splitlines())
        program = self.build({"main.aug": "import everything from august.io\nfiles = LocalFiles()\nfolders = LocalFolders()\n"
                              f'try:\n{lines}catch FileError error:\n    print(value=$"{{error.path}}: {{error.reason}}")\n'
                              "catch Error error:\n    print(value=error)\n"})
        return subprocess.run([program], cwd=self.box.write("work", {}), input=stdin, stdout=stdout, stderr=subprocess.PIPE,
                              env={"AUG_GC_STRESS": "1", **env}, preexec_fn=limit if size_limit else None)

    def printed(self, body, **how):
        result = self.run_body(body, **how)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout.decode().splitlines()

    def test_lines_and_blocks_come_from_one_stream(self):
        body = """
input = StandardInput()
print(value=input.readLine())
print(value=input.readLine())
try:
    input.readLine()
catch FileError error:
    print(value=error.reason)
print(value=(input.readBlock(size=3) otherwise "".bytes()).hex())
print(value=(input.readLineBytes() otherwise "".bytes()).hex())
print(value=input.readLine())
print(value=input.readLine())
print(value=input.readBlock(size=9223372036854775807))
print(value=input.readAll().length())
print(value=input.readBlock(size=0) == "".bytes())
input.readBlock(size=-1)"""
        self.assertEqual(self.printed(body, stdin=b"one\r\n\nb\xffd\n\0\1\2\xfe\nlast"),
                         ["one", "", "A line is not UTF-8", "000102", "fe", "last", "null", "null", "0",
                          "true", "standard input: The size of a block is negative"])

    def test_both_outputs_keep_their_order_and_their_bytes(self):
        result = self.run_body("""
StandardOutput().write(data="00ff".parseHex())
print(value=1)
StandardOutput().writeText(text="no line end")
StandardError().writeText(text="a ")
SystemErrorConsole().write(value=2.5)""")
        self.assertEqual((result.stdout, result.stderr), (b"\0\xff1\nno line end", b"a 2.5\n"))

    def test_a_file_is_written_appended_to_and_read(self):
        self.assertEqual(self.printed("""
first = files.create(path="a")
first.write(data="00ff".parseHex())
first.close()
first.close()
if true:
    second = files.append(path="a")
    second.writeText(text="z")
print(value=files.readBytes(path="a").hex())
source = files.open(path="a")
print(value=source.readAll().length())
first.writeText(text="late")"""), ["00ff7a", "3", "a: It has been closed"])

    def test_an_error_names_the_path_and_the_reason(self):
        self.box.write("work", {"folder/latin": b"\xe9"})
        for call, said in [('files.open(path="absent")', "absent: No such file or directory"),
                           ('files.open(path="folder")', "folder: Is a directory"),
                           ('read_file(path="folder/latin")', "folder/latin: It is not UTF-8"),
                           ('read_file(path="/dev/zero")', "/dev/zero: It is not text: it holds a NUL"),
                           ('files.create(path="a" + 0.character())', "a\0: The path holds a NUL"),
                           ('folders.create(path="folder/latin/more")', "folder/latin: File exists"),
                           ('folders.remove(path="folder")', "folder: Directory not empty")]:
            with self.subTest(call):
                self.assertEqual(self.printed(call), [said])

    def test_a_write_that_fails_late_is_never_passed_over(self):
        opening = 'full = files.create(path="/dev/full")\nfull.writeText(text="x")\n'
        self.assertEqual(self.printed(opening + "full.close()"), ["/dev/full: No space left on device"])

        dropped = self.run_body(opening)
        self.assertEqual(dropped.returncode, 1)
        self.assertIn(b"cannot write `/dev/full`: No space left on device", dropped.stderr)

        with open("/dev/full", "wb") as full:
            ended = self.run_body('StandardOutput().writeText(text="x")', stdout=full)
        self.assertEqual(ended.returncode, 1)
        self.assertIn(b"cannot write to standard output", ended.stderr)

    def test_a_failed_replacement_leaves_what_was_there(self):
        old = {"short": b"old", "long": b"o" * 9000}
        work = self.box.write("work", old)
        body = """
for path in ["short", "long", "new"]:
    try:
        write_file(path, content="n".repeat(times=8000))
    catch FileError error:
        print(value=error.reason)"""
        self.assertEqual(self.printed(body, size_limit=4096), ["File too large"] * 3)
        self.assertEqual({file.name: file.read_bytes() for file in work.iterdir()}, old)

    def test_a_replacement_keeps_links_and_modes(self):
        work = self.box.write("work", {"file": "a longer text"})
        (work / "file").chmod(0o640)
        os.link(work / "file", work / "twin")
        (work / "link").symlink_to("file")
        self.assertEqual(self.printed('files.writeBytes(path="link", content="new".bytes())'), [])
        self.assertEqual(((work / "twin").read_text(), stat.S_IMODE((work / "file").stat().st_mode)), ("new", 0o640))

    def test_folders(self):
        work = self.box.write("work", {"b": "12345"})
        os.utime(work / "b", ns=(0, 1_500_000_000_250_000_000))
        (work / "loose").symlink_to("nowhere")
        self.assertEqual(self.printed("""
folders.create(path="a/deep//er/")
folders.create(path="a")
folders.rename(path="b", target="B")
folders.setPermissions(path="B", permissions=0b111101000)
folders.remove(path="a/deep/er")
print(value=folders.list(path=".").join(separator=" "))
print(value=folders.list(path="a/deep").length())
print(value=folders.status(path="B") == FileStatus(kind="file", size=5, permissions=488, modified=1500000000250))
for status in [folders.status(path="a"), folders.status(path="loose"), folders.status(path="loose", followLinks=false)]:
    if status != null:
        print(value=status.kind)"""), ["B a loose", "0", "true", "folder", "link"])

    def test_the_environment_the_clocks_and_random_numbers(self):
        before = time.time()
        *lines, now = self.printed("""
print(value=ProcessEnvironment().get(name="SET"))
print(value=ProcessEnvironment().get(name="UNSET"))
clock = SystemClock()
began = clock.steadyNanoseconds()
clock.sleep(milliseconds=5)
print(value=clock.steadyNanoseconds() - began >= 5000000)
random = SystemRandom()
print(value=random.bytes(count=300).slice(start=280, end=300) == random.bytes(count=300).slice(start=280, end=300))
own Set<int> faces = {}
for draw in 0.until(end=300):
    faces.add(value=random.integer(below=3) + random.fraction().floor())
print(value=faces.length())
print(value=clock.unixMilliseconds())""", SET="é")
        self.assertEqual(lines, ["é", "null", "true", "false", "3"])
        self.assertTrue(before - 1 <= int(now) / 1000 <= time.time())
