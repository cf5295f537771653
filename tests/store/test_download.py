"""Downloads from servers that are slow, broken, private or behind a proxy."""

import gzip
import os
import pty
import shutil
import subprocess
import threading
import time

from tests.harness import packages
from tests.harness.sandbox import PRODUCT
from tests.harness.server import Exchange
from tests.store.fixtures import ARCHIVE, LIBRARY, StoreTest, in_turn, redirect, status
from tests.store.proxy import Proxy

HALF = len(ARCHIVE) // 2


def cut(with_length=True, data=ARCHIVE):
    def route(exchange):
        exchange.begin(200, {"Content-Length": str(len(data))} if with_length else {"Connection": "close"})
        exchange.wfile.write(data[:HALF])
        exchange.close_connection = True
    return route


def rest_from(offset):
    return lambda exchange: exchange.answer(
        ARCHIVE[offset:], 206, {"Content-Range": f"bytes {offset}-{len(ARCHIVE) - 1}/{len(ARCHIVE)}"})


def trickle(pieces, pause):
    def route(exchange):
        exchange.begin(200, {"Content-Length": str(len(ARCHIVE))})
        step = len(ARCHIVE) // pieces + 1
        for offset in range(0, len(ARCHIVE), step):
            exchange.wfile.write(ARCHIVE[offset:offset + step])
            time.sleep(pause)
    return route


class DownloadTest(StoreTest):
    def install(self, route, **env):
        self.depend(route=route)
        messages = self.succeed("app", "install", env=env).stderr
        self.assert_stored()
        return messages

    def ranges(self):
        return [request.headers.get("range") for request in self.box.server.log]

    def proxy(self, scheme="Basic"):
        proxy = Proxy(self.box.server.server_port, scheme)
        self.addCleanup(proxy.server_close)
        self.addCleanup(proxy.shutdown)
        return proxy

    def test_h9_an_unknown_authority_suggests_ssl_cert_file(self):
        self.depend()
        self.assert_refused("NATIVE_DOWNLOAD", "SSL_CERT_FILE", env={"SSL_CERT_FILE": ""})
        self.assert_refused("absent.pem", "SSL_CERT_FILE", env={"SSL_CERT_FILE": str(self.box.root / "absent.pem")})
        self.succeed("app", "install", env={"SSL_CERT_FILE": "", "CURL_CA_BUNDLE": self.box.env["SSL_CERT_FILE"]})

    def test_h10_a_proxy_with_a_password_and_no_scheme(self):
        proxy = self.proxy()
        self.assertNotIn("hunter2", self.install(ARCHIVE, HTTPS_PROXY=f"user:hunter2@{proxy.address}"))
        self.assertEqual(proxy.tunnels, 1)

    def test_a_proxy_may_ask_for_a_digest(self):
        proxy = self.proxy("Digest")
        self.install(ARCHIVE, HTTPS_PROXY=f"http://user:hunter2@{proxy.address}")
        self.assertEqual(proxy.tunnels, 1)

    def test_authorities_may_lie_in_a_hashed_folder(self):
        self.depend()
        folder = self.box.write("authorities", {})
        shutil.copy(self.box.env["SSL_CERT_FILE"], folder)
        self.box.output(folder, "openssl", "rehash", ".")
        self.install(ARCHIVE, SSL_CERT_FILE="", SSL_CERT_DIR=f"{self.box.root / 'absent'}:{folder}")

    def test_h10_no_proxy(self):
        proxy = self.proxy()
        self.install(ARCHIVE, https_proxy=f"http://user:hunter2@{proxy.address}", NO_PROXY="127.0.0.1")
        self.assertEqual(proxy.tunnels, 0)

    def test_h10_a_failing_proxy_keeps_its_password(self):
        self.depend()
        for scheme, reason in (("http", "407"), ("odd", "proxy")):
            env = {"HTTPS_PROXY": f"{scheme}://user:swordfish@{self.proxy().address}"}
            self.assertNotIn("swordfish", self.assert_refused("NATIVE_DOWNLOAD", reason, env=env))

    def test_h11_a_token_stays_with_its_origin(self):
        storage = self.box.new_server()
        self.configure('[tokens]\n"127.0.0.1" = "s3cret"\n')
        self.box.server.serve("/moved", redirect(storage.serve("/blob", ARCHIVE) + "?signature=x"))
        self.install(redirect("/moved"))
        self.assertEqual([request.headers["authorization"] for request in self.box.server.log], ["Bearer s3cret"] * 2)
        self.assertEqual(["authorization" in request.headers for request in storage.log], [False])
        self.assertNotRegex((self.box.root / "app/aug.lock.json").read_text(), "s3cret|signature")

    def test_h11_h54_redirects_stay_on_https(self):
        self.depend(route=redirect(f"http://127.0.0.1:{self.box.server.server_port}/plain?signature=x"))
        self.assertNotIn("signature", self.assert_refused("NATIVE_INTEGRITY", "not HTTPS"))
        self.depend(route=redirect(f"file://{self.box.write('.', {'copy': ARCHIVE})}/copy"))
        self.assert_refused("NATIVE_INTEGRITY", "not an HTTPS")

    def test_h54_five_redirects_and_no_more(self):
        for hop, code in enumerate((301, 302, 303, 307, 308)):
            self.box.server.serve(f"/{hop}", status(code, {"Location": f"/{hop + 1}"}))
        self.box.server.serve("/5", ARCHIVE)
        self.depend(route=redirect("/0"))
        self.assert_refused("NATIVE_DOWNLOAD", "more than 5 times")
        self.install(redirect("/1"))

    def test_h12_the_bytes_are_hashed_as_sent(self):
        self.install(lambda exchange: exchange.answer(ARCHIVE, 200, {"Content-Encoding": "gzip", "Content-Type": "text/html"}))

    def test_a_server_that_compresses_by_default_is_told_not_to(self):
        def eager(exchange):
            plain = exchange.headers["Accept-Encoding"] == "identity"
            exchange.answer(ARCHIVE) if plain else exchange.answer(gzip.compress(ARCHIVE), 200, {"Content-Encoding": "gzip"})

        self.install(eager)

    def test_a_redirect_is_followed_whatever_becomes_of_its_page(self):
        def unfinished(exchange):
            exchange.begin(302, {"Location": "../a b?x=1", "Content-Length": "100"})
            exchange.wfile.write(b"Mov")
            exchange.close_connection = True

        self.box.server.serve("/a%20b", lambda exchange: exchange.answer(ARCHIVE, 203))
        self.box.server.serve("/deep/er", unfinished)
        self.assertNotIn("warning", self.install(lambda exchange: exchange.answer(bytes(1 << 20), 307, {"Location": "deep/er"})))

    def test_interim_answers_are_not_silence(self):
        def thinking(exchange):
            for _ in range(12):
                exchange.wfile.write(b"HTTP/1.1 102 Processing\r\n\r\n")
                time.sleep(0.25)
            exchange.answer(ARCHIVE)

        self.configure("idle-timeout = 2\n")
        self.install(thinking)
        self.assertEqual(len(self.box.server.log), 1)

    def test_short_ranges_are_continued_however_many(self):
        def piece(exchange):
            first = int(exchange.headers["Range"].removeprefix("bytes=").removesuffix("-"))
            part = ARCHIVE[first:first + 2000]
            exchange.answer(part, 206, {"Content-Range": f"bytes {first}-{first + len(part) - 1}/{len(ARCHIVE)}"})

        self.assertEqual(self.install(in_turn(cut(), piece)).count("trying again"), 1)
        self.assertEqual(self.ranges()[1:], [f"bytes={first}-" for first in range(HALF, len(ARCHIVE), 2000)])

    def test_h13_a_stall_is_retried(self):
        def stall(exchange):
            cut()(exchange)
            exchange.rfile.read(1)

        self.configure("idle-timeout = 1\n")
        self.assertIn("nothing came for 1 s", self.install(in_turn(stall, rest_from(HALF))))

    def test_h13_a_slow_and_steady_download_finishes(self):
        self.configure("idle-timeout = 2\n")
        self.install(trickle(30, 0.1))
        self.assertEqual(self.ranges(), [None])

    def test_h14_retry_after_is_honoured_and_reported(self):
        times = []

        def busy(exchange):
            times.append(time.monotonic())
            exchange.answer(b"", 429, {"Retry-After": "1"}) if len(times) == 1 else exchange.answer(ARCHIVE)

        self.assertIn("answered 429; trying again in 1 s", self.install(busy))
        self.assertGreaterEqual(times[1] - times[0], 1)

    def test_h14_retries_are_bounded(self):
        self.depend(route=status(503))
        self.assertEqual(self.assert_refused("NATIVE_DOWNLOAD", "503", "4 attempts").count("trying again"), 3)
        self.assertEqual(len(self.box.server.log), 4)

    def test_h15_a_cut_body_resumes(self):
        self.install(in_turn(cut(), rest_from(HALF)))
        self.assertEqual(self.ranges(), [None, f"bytes={HALF}-"])

    def test_h15_a_cut_body_without_a_length_resumes(self):
        self.install(in_turn(cut(with_length=False), rest_from(HALF)))
        self.assertEqual(self.ranges(), [None, f"bytes={HALF}-"])

    def test_h15_a_server_may_ignore_the_range(self):
        self.install(in_turn(cut(), ARCHIVE))
        self.assertEqual(len(self.ranges()), 2)

    def test_h15_a_wrong_range_starts_over(self):
        self.install(in_turn(cut(), rest_from(HALF - 1), ARCHIVE))
        self.assertEqual(self.ranges(), [None, f"bytes={HALF}-", None])

    def test_h15_the_whole_file_is_hashed_after_resuming(self):
        self.install(in_turn(cut(data=bytes(len(ARCHIVE))), rest_from(HALF), ARCHIVE))
        self.assertEqual(self.ranges(), [None, f"bytes={HALF}-", None])

    def test_h16_a_login_page_shows_both_hashes(self):
        page = b"<html>Please sign in</html>"
        self.depend(route=page)
        self.assert_refused("NATIVE_INTEGRITY", packages.digest(ARCHIVE), packages.digest(page), f"{len(page)} bytes")

    def test_a_body_past_its_bound_is_cut_off(self):
        def endless(exchange):
            exchange.begin(200, {"Connection": "close"})
            while True:
                exchange.wfile.write(bytes(65536))

        for route in (ARCHIVE + b"\0", endless):
            self.depend(route=route)
            self.assert_refused("NATIVE_INTEGRITY", f"limit of {len(ARCHIVE)} bytes")

    def test_h17_a_404_says_which_credential_was_tried(self):
        self.depend(route=status(404))
        self.assert_refused("NATIVE_DOWNLOAD", "404", "no token was sent", env={"GITHUB_TOKEN": "ambient"})
        host = f"127.0.0.1:{self.box.server.server_port}"
        self.configure(f'[tokens]\n"127.0.0.1" = "general"\n"{host}" = "s3cret"\n')
        self.assertNotIn("s3cret", self.assert_refused(f"the token for `{host}`", "config.toml"))
        self.assertEqual([request.headers.get("authorization") for request in self.box.server.log], [None, "Bearer s3cret"])

    def several(self, route_for):
        requests = {}
        for name, size in (("small", 1000), ("large", 9000), ("medium", 5000)):
            files = packages.artifact_files({LIBRARY: os.urandom(size)})
            archive = packages.tarball(files)
            requests |= self.package(name, archive, files, route_for(archive))
        self.box.application(requests=requests)

    def test_downloads_run_together(self):
        together = threading.Barrier(3, timeout=20)
        self.several(lambda archive: lambda exchange: (together.wait(), exchange.answer(archive)))
        self.succeed("app", "install")
        self.assertEqual(len(self.box.server.log), 3)

    def test_the_largest_starts_first_and_each_gets_a_plain_line(self):
        self.configure("parallelism = 1\n")
        self.several(lambda archive: archive)
        messages = self.succeed("app", "install").stderr
        self.assertEqual([request.path for request in self.box.server.log], ["/large.tar.gz", "/medium.tar.gz", "/small.tar.gz"])
        self.assertEqual(messages.count("Downloading "), 3)
        self.assertNotIn("\x1b", messages)

    def test_one_failure_stops_the_other_downloads(self):
        def silent(exchange: Exchange):
            exchange.rfile.read(1)

        self.configure("idle-timeout = 600\n")
        self.several(lambda archive: silent)
        self.box.server.serve("/small.tar.gz", status(404))
        self.refuse("app", "install", saying=["small@0.1.0", "404"])
        self.assertEqual(list(self.store.glob("staging/*")), [])

    def test_a_terminal_shows_bytes_rate_and_time_left(self):
        app = self.depend(route=trickle(8, 0.1))
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        subprocess.run([PRODUCT, "install"], cwd=app, env=self.box.env, stderr=terminal, check=True)
        os.close(terminal)
        shown = b""
        try:
            while piece := os.read(screen, 65536):
                shown += piece
        except OSError:
            pass  # A closed terminal ends this way.
        self.assertRegex(shown.decode(), r"demo@0\.1\.0 +\[=+ +\] [\d.]+ KiB/[\d.]+ KiB [\d.]+ .?i?B/s \d+s left")
