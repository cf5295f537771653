"""GitHub's private releases, and hosts with a dead address. Every host here is a mock on loopback."""

import json
import socket

from tests.harness.server import make_certificate
from tests.store.fixtures import ARCHIVE, StoreTest, redirect, status
from tests.store.proxy import Proxy

PAGE = "/acme/demo/releases/download/demo/v1%2B1/demo%20x.tar.gz"

# Gives every name the addresses 127.0.0.2 and 127.0.0.1, in that order.
TWO_ADDRESSES = """#define _GNU_SOURCE
#include <dlfcn.h>
#include <netdb.h>
int getaddrinfo(const char *name, const char *port, const struct addrinfo *hints, struct addrinfo **list) {
  __typeof__(getaddrinfo) *real = dlsym(RTLD_NEXT, "getaddrinfo");
  struct addrinfo numeric = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
  return real("127.0.0.2", port, &numeric, list) || real("127.0.0.1", port, &numeric, &(*list)->ai_next);
}
"""


class ReleaseAssetTest(StoreTest):
    def serve_api(self, prefix, name="demo x.tar.gz", contents=ARCHIVE):
        """Serves the release as the API does, and returns the server that stands for its storage."""
        storage = self.box.new_server()

        def private(accept, route):
            def answer(exchange):
                if (exchange.headers["Authorization"], exchange.headers["Accept"]) != ("Bearer s3cret", accept):
                    return exchange.answer(status=404)
                exchange.answer(route) if isinstance(route, bytes) else route(exchange)
            return answer

        release = json.dumps({"body": "cut \ud83d", "assets": [{"id": 1, "name": "other"}, {"id": 2**40, "name": name}]})
        releases = f"{prefix}/repos/acme/demo/releases"
        self.box.server.serve(f"{releases}/tags/demo/v1%2B1", private("application/vnd.github+json", release.encode()))
        signed = storage.serve("/blob", contents) + "?signature=x"
        self.box.server.serve(f"{releases}/assets/{2**40}", private("application/octet-stream", redirect(signed)))
        return storage

    def test_an_enterprise_server_that_hides_it_or_asks_to_sign_in(self):
        self.configure('[tokens]\n"127.0.0.1" = "s3cret"\n')
        storage = self.serve_api("/api/v3")
        self.box.server.serve("/login", b"<html>Sign in</html>")
        for index, page in enumerate((status(404), redirect("/login"))):
            self.depend(url=self.box.server.serve(PAGE, page))
            self.succeed("app", "install", env={"AUG_NATIVE_ARTIFACT_CACHE": str(self.box.root / f"store{index}")})
        self.assertEqual(["authorization" in request.headers for request in storage.log], [False, False])

    def test_github_com_through_a_proxy_that_leads_to_the_mock(self):
        make_certificate(self.box.root / "tls", "DNS:github.com,DNS:api.github.com,IP:127.0.0.1")
        self.serve_api("")
        proxy = Proxy(self.box.server.server_port)
        self.addCleanup(proxy.server_close)
        self.addCleanup(proxy.shutdown)
        self.box.env |= {"HTTPS_PROXY": f"http://user:hunter2@{proxy.address}", "NO_PROXY": "127.0.0.1"}
        self.depend(url=f"https://github.com{PAGE}")

        self.assert_refused("404", "no token was sent")
        self.succeed("app", "install", env={"GITHUB_TOKEN": "s3cret"})
        self.assert_stored()
        self.assertEqual([request.headers["host"] for request in self.box.server.log], ["github.com"] * 2 + ["api.github.com"] * 2)

    def test_what_the_api_lacks_or_gets_wrong_is_named(self):
        self.depend(url=self.box.server.url + PAGE)
        self.serve_api("/api/v3", name="renamed.tar.gz")
        self.configure('[tokens]\n"127.0.0.1" = "expired"\n')
        self.assertNotIn("expired", self.assert_refused("GitHub's API", "/releases/tags/", "404"))

        self.configure('[tokens]\n"127.0.0.1" = "s3cret"\n')
        self.assert_refused("has no file `demo x.tar.gz`")
        self.serve_api("/api/v3", contents=b"replaced")
        self.assert_refused("NATIVE_INTEGRITY", "expected SHA-256")


class AddressTest(StoreTest):
    def test_a_second_address_is_tried_within_the_idle_limit(self):
        make_certificate(self.box.root / "tls", "DNS:twin.test")
        port = self.box.server.server_port
        # A listener whose queue is full answers no further connection, not even with a refusal.
        dead = self.enterContext(socket.create_server(("127.0.0.2", port), backlog=0))
        self.enterContext(socket.create_connection(dead.getsockname()))
        self.box.compile_library("libtwin.so", TWO_ADDRESSES)

        self.configure("idle-timeout = 4\n")
        self.depend(url=f"https://twin.test:{port}/demo.tar.gz")
        env = {"LD_PRELOAD": str(self.box.root / "objects/libtwin.so"), "ASAN_OPTIONS": "verify_asan_link_order=0"}
        self.assertNotIn("trying again", self.succeed("app", "install", env=env).stderr)
        self.assert_stored()
