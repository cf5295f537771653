"""Packages from repositories: pins, transports, and what a repository may hold."""

import os
import subprocess

from tests.harness.sandbox import remove
from tests.packages.fixtures import PackageTest, bare_library, library


class PinTest(PackageTest):
    def test_an_annotated_tag_is_locked_as_its_commit(self):
        request = self.publish("geo")
        self.assertNotEqual(self.box.git("repositories/geo", "rev-parse", "v0.1.0"), self.head("geo"))
        self.assertEqual(self.commits(self.installed_app(geo=request)), {request: self.head("geo")})

    def test_a_moved_tag_moves_nothing_until_an_update_that_says_so(self):
        request = self.publish("geo")
        app, first = self.installed_app(geo=request), self.head("geo")
        self.publish("geo", 2)
        self.forget(app)
        self.succeed(app, "install")
        self.assertIn("return 1", (self.folder_of(app, "geo") / "src/api.aug").read_text())
        report = self.succeed(app, "update").stdout
        for text in (first[:12], self.head("geo")[:12], "the tag `v0.1.0` has moved"):
            self.assertIn(text, report)
        self.assertIn("return 2", (self.folder_of(app, "geo") / "src/api.aug").read_text())

    def test_a_force_push_is_followed_by_update_and_never_substituted(self):
        request = self.publish("geo").replace("#v0.1.0", "#main")
        app = self.installed_app(geo=request)
        teammate = self.installed_app(folder="teammate", geo=request)
        remove(self.box.root / "repositories/geo")
        self.publish("geo", 2)
        self.assertNotIn("tag", self.succeed(app, "update", "geo").stdout)
        self.assertEqual(self.commits(app), {request: self.head("geo")})
        self.forget(teammate)
        self.refuse_unchanged(teammate, "install", saying=["has no commit", self.commits(teammate)[request]])

    def test_unrelated_pins_stay(self):
        left, right = self.publish("left"), self.publish("right")
        app = self.installed_app(left=left, right=right)
        pinned = self.commits(app)
        self.publish("left", 2), self.publish("right", 2)
        self.succeed(app, "add", self.publish("third"))
        self.succeed(app, "remove", "third")
        self.assertEqual(self.commits(app), pinned)
        self.succeed(app, "update", "right")
        self.assertEqual(self.commits(app), {left: pinned[left], right: self.head("right")})
        self.succeed(app, "install", "--update")
        self.assertEqual(self.commits(app)[left], self.head("left"))

    def test_a_transitive_package_is_updated_by_name(self):
        deep = self.publish("deep")
        app = self.installed_app(top=self.publish("top", deep=deep))
        self.publish("deep", 2)
        self.succeed(app, "update", "top")
        self.assertNotEqual(self.commits(app)[deep], self.head("deep"))
        self.succeed(app, "update", "deep")
        self.assertEqual(self.commits(app)[deep], self.head("deep"))

    def test_every_kind_of_revision(self):
        url = self.publish("geo").partition("#")[0]
        first = self.head("geo")
        self.publish("geo", version="0.2.0")
        wanted = {f"{url}#{first}": first, f"{url}#{first[:9]}": first, url: self.head("geo")}
        app = self.installed_app(**dict(zip("abc", wanted)))
        self.assertEqual(self.commits(app), wanted)
        self.refuse_unchanged(app, "add", f"{url}#v9", "--as", "d", saying=["v9", "git ls-remote"])

    def test_a_repository_with_sha256_objects(self):
        self.box.git(self.box.write("repositories/geo", {}), "init", "--quiet", "--object-format=sha256")
        request = self.publish("geo")
        app = self.installed_app(geo=request)
        self.forget(app)
        self.succeed(app, "install", "--frozen")
        self.assertEqual(len(self.commits(app)[request]), 64)

    def test_a_strict_server_gives_a_locked_commit_whatever_names_it(self):
        self.box.write("home", {".gitconfig": "[protocol]\nversion = 0\n"})
        for algorithm in ("sha1", "sha256"):
            self.box.git(self.box.write(f"repositories/{algorithm}", {}), "init", "--quiet", f"--object-format={algorithm}")
            app = self.installed_app(folder=algorithm, geo=self.publish(algorithm))
            for tag in ("v0.2.0", "v0.1.0"):  # First its tag still names it, and then nothing does.
                self.publish(algorithm, 2, tag=tag)
                self.forget(app)
                self.succeed(app, "install", "--frozen")

    def test_an_offline_update_goes_forward_only(self):
        request = self.publish("geo")
        app, behind = self.installed_app(geo=request), self.installed_app(folder="behind", geo=request)
        self.publish("geo", 2)
        self.succeed(app, "update", env={"XDG_CACHE_HOME": str(self.box.root / "teammate")})
        self.assertIn("stays where it is", self.succeed(app, "update", "--offline").stderr)
        self.assertEqual(self.commits(app)[request], self.head("geo"))

        self.succeed(behind, "update", "--preview")
        self.succeed(behind, "update", "--offline")
        self.assertEqual(self.commits(behind)[request], self.head("geo"))

    def test_a_commit_whose_native_inputs_are_not_the_recorded_ones_is_refused(self):
        folder = self.box.root / "repositories/mono/tally"
        self.succeed(".", "package", "init", folder, "--native", "c", "--repository", "https://example.invalid/tally",
                     "--artifact-url", self.box.server.url + "/{version}/{archive}")
        (folder / "native/linked.h").symlink_to("adapter.h")
        self.succeed(folder, "package", "build", "--record")
        request = self.box.publish(folder.parent, {}).replace("#v0.1.0", "//tally#main")
        app = self.installed_app(tally=request)
        self.box.publish(folder.parent, {"tally/README.md": "Prose is no input.\n"})
        self.succeed(app, "update")
        self.box.publish(folder.parent, {"tally/native/adapter.c": (folder / "native/adapter.c").read_text() + "\n"})
        self.refuse_unchanged(app, "update", saying=["NATIVE_LOCAL_STALE", "package build --record"])


class TransportTest(PackageTest):
    def serve_repository(self, name):
        """Serves the repository's files as they lie, which git calls the dumb protocol."""
        self.box.git(f"repositories/{name}", "update-server-info")
        folder = self.box.root / f"repositories/{name}/.git"
        for file in filter(os.path.isfile, folder.rglob("*")):
            self.box.server.serve(f"/{name}.git/{file.relative_to(folder)}", file.read_bytes())
        return f"{self.box.server.url}/{name}.git#v0.1.0"

    def require_password(self, path):
        body = self.box.server.routes[path]

        def guarded(exchange):
            if exchange.headers.get("Authorization") == "Basic YWRhOnNlY3JldA==":
                exchange.answer(body)
            else:
                exchange.answer(status=401, headers={"WWW-Authenticate": 'Basic realm="test"'})
        self.box.server.serve(path, guarded)

    def test_https_trusts_ssl_cert_file_and_suggests_it(self):
        self.publish("geo")
        app = self.app(geo=self.serve_repository("geo"))
        self.refuse_unchanged(app, "install", saying=["SSL_CERT_FILE"], env={"SSL_CERT_FILE": ""})
        self.succeed(app, "install")

    def test_gits_own_authority_comes_before_ssl_cert_file(self):
        self.publish("geo")
        app = self.app(geo=self.serve_repository("geo"))
        for section in ("http", f'http "{self.box.server.url}"'):
            self.forget(app)
            self.box.write("home", {".gitconfig": f"[{section}]\nsslCAInfo = {self.box.env['SSL_CERT_FILE']}\n"})
            self.succeed(app, "install", env={"SSL_CERT_FILE": "/etc/ssl/certs/ca-certificates.crt"})

    def test_a_folder_of_authorities_is_used_from_the_first_request(self):
        self.publish("geo")
        app = self.app(geo=self.serve_repository("geo"))
        folder = self.box.write("authorities", {"ours.pem": (self.box.root / "tls/certificate.pem").read_bytes()})
        self.box.output(folder, "openssl", "rehash", ".")
        self.succeed(app, "install", env={"SSL_CERT_FILE": "", "SSL_CERT_DIR": str(folder)})

    def test_a_failing_host_is_not_asked_for_every_package(self):
        self.box.write("config/august-pkg", {"config.toml": "parallelism = 2\n"})
        app = self.app(**{f"p{index}": f"{self.box.server.url}/p{index}#v1" for index in range(12)})
        self.refuse_unchanged(app, "install", saying=["cannot read the repository"])
        self.assertLessEqual(len({request.path for request in self.box.server.log}), 3)

    def test_a_password_fails_at_once_unless_git_has_it_stored(self):
        self.publish("geo")
        app = self.app(geo=self.serve_repository("geo"))
        self.require_password("/geo.git/info/refs")
        self.refuse_unchanged(app, "install", saying=["terminal prompts disabled", "credential helper"])
        self.box.write("home", {".gitconfig": "[credential]\nhelper = store\n",
                                ".git-credentials": self.box.server.url.replace("://", "://ada:secret@") + "\n"})
        self.succeed(app, "install")
        self.assertNotIn("secret", (app / "aug.lock.json").read_text())

    def test_instead_of_applies_and_stays_out_of_the_lock(self):
        self.publish("geo")
        private = f"{self.box.server.url}/private/"
        self.box.write("home", {".gitconfig": f'[url "file://{self.box.root}/repositories/"]\ninsteadOf = {private}\n'})
        app = self.installed_app(geo=f"{private}geo#v0.1.0")
        self.assertEqual(self.lock(app)["git"][0]["repository"], f"{private}geo")

    def test_ssh_goes_through_the_users_command(self):
        self.publish("geo")
        ssh = self.box.write("tools", {"ssh": '#!/bin/sh\nfor last; do :; done\nexec sh -c "$last"\n'}) / "ssh"
        ssh.chmod(0o755)
        app = self.app(geo=f"git+ssh://git@localhost{self.box.root}/repositories/geo#v0.1.0")
        self.succeed(app, "install", env={"GIT_SSH_COMMAND": str(ssh)})
        self.assertEqual(self.labels(app), ["geo@0.1.0"])

    def test_an_absent_git_is_named(self):
        app = self.app(geo=self.publish("geo"))
        self.refuse_unchanged(app, "install", saying=["install git"], env={"PATH": "/none"})

    def test_a_stalled_server_times_out(self):
        self.box.server.serve("/geo.git/info/refs", lambda exchange: exchange.rfile.read(1))
        app = self.app(geo=f"{self.box.server.url}/geo.git")
        self.refuse_unchanged(app, "install", saying=["too slow"], env={"GIT_HTTP_LOW_SPEED_TIME": "1"})

    def test_a_served_package_cannot_name_a_repository_on_this_machine(self):
        self.publish("geo", deep=self.publish("deep"))
        self.refuse_unchanged(self.app(geo=self.serve_repository("geo")), "install", saying=["lies outside"])

    def test_an_install_from_a_git_hook_leaves_the_users_repository_alone(self):
        app = self.app(geo=self.publish("geo"))
        self.box.git(app, "init", "--quiet")
        self.succeed(app, "install",
                     env={"GIT_DIR": str(app / ".git"), "GIT_OBJECT_DIRECTORY": str(app / ".git/objects")})
        self.assertEqual([path for path in (app / ".git/objects").rglob("*") if path.is_file()], [])


class ContentsTest(PackageTest):
    def test_autocrlf_changes_no_byte(self):
        request = self.box.publish("repositories/geo", {**library("geo"), ".gitattributes": "* text\n"})
        plain = self.installed_app(geo=request)
        self.forget(plain)
        self.box.write("home", {".gitconfig": "[core]\nautocrlf = true\n"})
        converted = self.installed_app(folder="converted", geo=request)
        self.assertEqual(self.lock(plain), self.lock(converted))

    def test_folders_of_one_repository_are_fetched_once_and_may_name_each_other(self):
        files = {f"libs/{name}/{path}": text for name, package in
                 {"a": library("a", b="../b"), "b": library("b"), "c": library("c")}.items() for path,
                 text in package.items()}
        url = self.box.publish("repositories/mono", files).partition("#")[0]
        env, log = self.logging_git()
        app = self.app(a=f"{url}//libs/a#v0.1.0", c=f"{url}//libs/c#v0.1.0")
        self.succeed(app, "install", env=env)
        self.assertEqual(log.read_text().count(" fetch "), 1)
        self.assertEqual(self.labels(app), ["a@0.1.0", "b@0.1.0", "c@0.1.0"])
        self.assertIn(f"{url}//libs/b#{self.head('mono')}", self.commits(app))
        self.forget(app)
        self.succeed(app, "install", "--frozen")

    def test_a_path_may_not_leave_the_repository(self):
        outside = self.box.write("repositories/outside", library("outside"))
        for path in ("../outside", str(outside)):
            with self.subTest(path):
                app = self.app(geo=self.publish("geo", outside=path))
                self.refuse_unchanged(app, "install", saying=["lies outside", "app -> geo@0.1.0 -> outside"])

    def test_without_a_manifest_the_commit_is_the_version(self):
        app = self.installed_app(geo=self.box.publish("repositories/geo", bare_library("geo")))
        self.assertRegex(self.labels(app)[0], rf"^@git/url_[0-9a-f]{{20}}@0\.0\.0-git\.{self.head('geo')}$")

    def test_only_what_a_package_ships_is_installed(self):
        pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"
        extra = {".aug-spec/copy.aug": "", "model.bin": pointer, "docs/README.md": "", "LICENSE": "free"}
        app = self.installed_app(geo=self.box.publish("repositories/geo", {**library("geo"), **extra}))
        folder = self.folder_of(app, "geo")
        self.assertEqual(sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()),
                         ["LICENSE", "aug-package.json", "package.json", "src/api.aug", "src/export.aug"])
        self.box.publish("repositories/geo", {"src/big.aug": pointer})
        self.refuse_unchanged(app, "update", saying=["`src/big.aug` is a Git LFS pointer"])

    def test_a_submodule_matters_only_if_the_sources_use_it(self):
        self.publish("geo")
        self.box.publish("repositories/geo/src/shapes", bare_library("shapes"))
        app = self.installed_app(geo=self.publish("geo"))
        self.box.publish("repositories/geo", {"src/export.aug": "export folder shapes\n"})
        self.refuse_unchanged(app, "update", saying=["`src/shapes` is a git submodule"])

    def test_a_linked_source_is_refused(self):
        (self.box.write("repositories/geo/src", {}) / "linked.aug").symlink_to("api.aug")
        self.refuse_unchanged(self.app(geo=self.publish("geo")), "install", saying=["`src/linked.aug` is a link"])

    def test_a_linked_source_folder_is_named(self):
        files = {path.replace("src/", "common/"): text for path, text in library("geo").items()}
        folder = self.box.write("repositories/geo", files)
        (folder / "src").symlink_to("common")
        for request in (self.box.publish(folder, {}), str(folder)):
            self.refuse_unchanged(self.app(geo=request), "install", saying=["`src` is a symbolic link"])

    def test_a_folder_gets_its_licence_through_a_link_or_from_the_top(self):
        files = {f"{name}/{path}": text for name in "ab" for path, text in library(name).items()}
        folder = self.box.write("repositories/mono", {**files, "LICENSE": "top", "legal/other": "linked"})
        (folder / "b/LICENSE").symlink_to("../legal/other")
        request = self.box.publish(folder, {})
        app = self.installed_app(**{name: request.replace("#", f"//{name}#") for name in "ab"})
        self.assertEqual([(self.folder_of(app, name) / "LICENSE").read_text() for name in "ab"], ["top", "linked"])

    def test_a_trillion_folders_without_sources_cost_nothing(self):
        request = self.publish("geo")
        repository = self.box.root / "repositories/geo"

        def tree(listing):
            return subprocess.check_output(["git", "mktree"], cwd=repository, input=listing, text=True).strip()
        entry = "100644 blob " + self.box.git(repository, "rev-parse", "HEAD:src/api.aug")
        for _ in range(12):
            entry = "040000 tree " + tree("".join(f"{entry}\tdata{index}\n" for index in range(10)))
        top = tree(f"{self.box.git(repository, 'ls-tree', 'HEAD')}\n{entry}\tdata\n")
        self.box.git(repository, "tag", "--force", "v0.1.0", self.box.git(repository, "commit-tree", "-m", "Data", top))
        self.assertEqual(self.labels(self.installed_app(geo=request)), ["geo@0.1.0"])

    def test_sources_past_the_limit_are_refused(self):
        request = self.box.publish("repositories/geo", {**library("geo"), "src/big.aug": " " * (33 << 20)})
        self.refuse_unchanged(self.app(geo=request), "install", saying=["limit of 10000 files and 32.0 MiB"])


class CacheTest(PackageTest):
    def test_offline_starts_no_git_and_lists_all_that_is_missing(self):
        native = self.publish_native("deep", [self.artifact("deep")])
        app = self.installed_app(top=self.publish("top", deep=native), side=self.publish("side"))
        env, log = self.logging_git()
        remove(app / ".aug-packages")
        self.succeed(app, "install", "--offline", "--frozen", env=env)
        self.forget(app)
        self.box.server.log.clear()
        self.refuse_unchanged(app, "install", "--offline", env=env, saying=[
            "NATIVE_OFFLINE", "repositories/top", "repositories/side", "repositories/deep", "deep@0.1.0"])
        self.assertEqual((log.read_text(), self.box.server.log), ("", []))

    def test_a_locked_commit_takes_two_processes_and_a_cached_one_is_not_fetched(self):
        request = self.publish("geo")
        app = self.installed_app(geo=request)
        for command, cold, expected in ((["install", "--frozen"], True, ["fetch", "cat-file"]),
                                        (["update"], False, ["ls-remote", "cat-file"])):
            if cold:
                self.forget(app)
            env, log = self.logging_git()
            self.succeed(app, *command, env=env)
            calls = [next(word for word in line.split() if "=" not in word and word != "-c")
                     for line in log.read_text().splitlines()]
            self.assertEqual(calls, expected)

    def test_a_locked_chain_is_asked_for_at_once(self):
        app = self.installed_app(top=self.publish("top", deep=self.publish("deep")))
        self.forget(app)
        # Each fetch waits until the other has begun.
        script = (f'#!/bin/sh\ncd "{self.box.write("meeting", {})}"\ncase "$*" in *" fetch "*)\n  touch $$\n'
                  "  timeout 60 sh -c 'until [ $(ls | wc -l) = 2 ]; do sleep 0.01; done' || exit 1\nesac\nexec git \"$@\"\n")
        wrapper = self.box.write("tools", {"git": script}) / "git"
        wrapper.chmod(0o755)
        self.succeed(app, "install", "--frozen", env={"AUG_GIT": str(wrapper)})

    def test_offline_reuses_what_a_revision_last_named(self):
        request = self.publish("geo")
        self.installed_app(geo=request)
        remove(self.box.root / "repositories")
        self.succeed(self.app(folder="second"), "add", request, "--offline")

    def test_damaged_cache_entries_are_replaced(self):
        app = self.installed_app(geo=self.publish("geo"))
        remove(app / ".aug-packages")
        damaged = [*self.box.cache.rglob("sources-v1/*"), *self.box.cache.rglob("*.pack")]
        self.assertEqual(len(damaged), 2)
        for file in damaged:
            file.chmod(0o644)
            file.write_bytes(file.read_bytes().replace(b"return 1", b"return 7").replace(b"PACK", b"JUNK"))
        self.succeed(app, "install", "--frozen")
        self.assertIn("return 1", (self.folder_of(app, "geo") / "src/api.aug").read_text())

    def test_a_warm_frozen_install_writes_nothing_but_spares_to_the_cache(self):
        app = self.installed_app(geo=self.publish("geo"))
        remove(app / ".aug-packages")
        listing = ["find", self.box.cache, "-name", "spares-v1", "-prune", "-o", "-type", "f", "-printf", "%p %C@\n"]
        before = subprocess.check_output(listing)
        self.succeed(app, "install", "--frozen")
        self.assertEqual(subprocess.check_output(listing), before)

    def test_fetch_needs_only_the_lock(self):
        app = self.installed_app(top=self.publish("top", deep=self.publish_native("deep", [self.artifact("deep")])))
        self.forget(app)
        self.succeed(self.box.write("layer", {"aug.lock.json": (app / "aug.lock.json").read_bytes()}), "fetch")
        self.succeed(app, "install", "--frozen", "--offline")
