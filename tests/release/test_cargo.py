"""Adapters that Cargo builds: their bodies against the header, their crates, and whose settings count."""

import json

from tests.harness import packages
from tests.harness.packages import HOST
from tests.harness.sandbox import remove, snapshot
from tests.release.author import ARCHIVE, AuthorTest, append, edit, members, read_json


def crate(name, code, license_text="The terms.\n"):
    """A crate's files as `cargo vendor` leaves them."""
    files = {"Cargo.toml": f'[package]\nname = "{name}"\nversion = "1.2.0"\nedition = "2021"\nlicense = "MIT/Zlib"\n',
             "src/lib.rs": code, ".cargo_vcs_info.json": "{}", **({"LICENSE-MIT": license_text} if license_text else {})}
    checksums = {path: packages.digest(text.encode()) for path, text in files.items()}
    return {**files, ".cargo-checksum.json": json.dumps({"files": checksums, "package": "0" * 64})}


class CargoTest(AuthorTest):
    def rust_answer(self, body="41", dependencies=""):
        package = self.answer()
        (package / "native/adapter.c").unlink()
        recipe = package / "native/recipe.toml"
        text = recipe.read_text()
        edit(recipe, text[text.index('system = "commands"'):text.index("[release]")], 'system = "cargo"\n')
        return self.box.write(package, {
            "native/Cargo.toml": '[package]\nname = "any-name"\nversion = "0.0.0"\nedition = "2021"\n'
                                 '[package.metadata]\nreviewed = 2026-01-31\n[lib]\ncrate-type = ["cdylib"]\n'
                                 f"[workspace]\n[dependencies]\n{dependencies}",
            "native/src/lib.rs": f'#[no_mangle]\npub extern "C" fn answer_v1() -> i64 {{ {body} }}\n'})

    def test_each_body_is_compared_with_its_declaration(self):
        package = self.rust_answer()
        sound = {
            "twin": ("int64_t twin(void)", "() -> i64 { 41 }"),
            "unnamed": ("uint8_t unnamed(double value)", "(_: f64) -> bool { true }"),
            "wrapped": ("int32_t wrapped(double *result, aug_native_error_v1 *error)",
                        "(_: std::ptr::NonNull<f64>, _: Option<&mut [i32; 130]>) -> i32 { 2 }"),
        }
        wrong = {
            "narrow": ("double narrow(double value)", "(value: f32) -> f32 { value }"),
            "sign": ("int64_t sign(void)", "() -> u64 { 3 }"),
            "swapped": ("void swapped(double a, int64_t b)", "(_: i64, _: f64) { println!() }"),
            "fewer": ("int64_t fewer(int64_t a, int64_t b)", "(a: i64) -> i64 { a + 4 }"),
            "pointee": ("int32_t pointee(int64_t *result, aug_native_error_v1 *error)",
                        "(result: &mut i32, _: *mut u8) -> i32 { *result = 5; 0 }"),
        }
        for name, (declaration, definition) in {**sound, **wrong}.items():
            append(package / "native/adapter.h", '#ifdef __cplusplus\nextern "C"\n#endif\nAUG_EXPORT AUG_MODULE("bindings") '
                   + ('AUG_ERROR("errors.E") ' if "error" in declaration else "") + f'AUG_NAME("{name}") {declaration};\n')
            append(package / "native/src/lib.rs", f'#[no_mangle]\npub extern "C" fn {name}{definition}\n')

        edit(package / "native/recipe.toml", "[release]", 'flags = ["-Cdebuginfo=0"]\n[release]')
        said = self.refuse(package, "package", "build", saying=["compiled: float narrow(float)", "src/lib.rs:"]).stderr
        refused = [line.split("`")[1] for line in said.splitlines() if line.startswith("NATIVE_AUDIT")]
        self.assertEqual(refused, list(wrong))
        self.assertNotIn("no debug information", said)

    def test_vendored_crates_run_their_constructors_and_bring_their_licences(self):
        package = self.rust_answer("use driver as _; std::env::var(\"ENROLLED\").unwrap().len() as i64",
                                   'driver = "1"\n[build-dependencies]\ntool = "1"\n')
        enrol = ('#[used]\n#[link_section = ".init_array"]\nstatic ENROL: extern "C" fn() = enrol;\n'
                 'extern "C" fn enrol() { std::env::set_var("ENROLLED", "yes") }\n')
        self.box.write(package / "native/vendor/tool", crate("tool", "", license_text=None))
        self.box.write(package / "native/vendor/driver", crate("driver", enrol, license_text=None))
        self.box.write(package, {"native/build.rs": "fn main() {}\n"})
        edit(package / "native/recipe.toml", 'system = "cargo"', 'system = "cargo"\ncrates = "vendor"')
        self.refuse(package, "package", "build", saying=["the crate `driver` 1.2.0 comes with no licence text"])

        self.box.write(package / "native/vendor/driver", crate("driver", enrol))
        self.succeed(package, "package", "build", "--record")
        self.assertEqual(self.answer_of(package), "3")
        (artifact,) = read_json(package / "aug-package.json")["native"]["artifacts"]
        self.assertEqual([component["id"] for component in artifact["components"]], ["driver", "rust-std"])
        files = members(package / ARCHIVE)
        self.assertEqual(json.loads(files["provenance.json"])["components"][0], {
            "id": "driver", "version": "1.2.0", "license": "MIT OR Zlib", "notices": ["licenses/driver/LICENSE-MIT"],
            "package": {"type": "cargo", "name": "driver", "version": "1.2.0"}})
        self.assertEqual(files["licenses/driver/LICENSE-MIT"], b"The terms.\n")

    def test_the_user_s_settings_find_the_crates_and_do_nothing_else(self):
        package = self.rust_answer('println!("{}", seed::place());'
                                   'seed::VALUE + cfg!(panic = "abort") as i64 + option_env!("MORE").map_or(0, |_| 2)',
                                   'seed = "1"\n')
        self.box.write("home/mirror/seed", crate("seed", "pub const VALUE: i64 = 40;\npub fn place() -> &'static str { file!() }\n"))
        self.box.write("home/.cargo", {"config.toml": '[source.crates-io]\nreplace-with = "mirror"\n[source.mirror]\n'
                                                      f'directory = "{self.box.root}/home/mirror"\n[env]\nMORE = "1"\n'})
        self.box.write(".cargo", {"config.toml": '[profile.release]\npanic = "abort"\n'})
        mirror = snapshot(self.box.root / "home/mirror")
        self.succeed(package, "package", "build")
        self.assertEqual(self.answer_of(package), "HOME/mirror/seed/src/lib.rs\n40")
        self.assertEqual(snapshot(self.box.root / "home/mirror"), mirror)
        self.assertFalse(str(self.box.root).encode() in members(package / ARCHIVE)["lib/libanswer.so.1"])

    def test_a_crate_is_fetched_as_the_user_and_then_serves_offline(self):
        self.box.publish("seed", crate("seed", "pub const VALUE: i64 = 40;\n"))
        package = self.rust_answer("seed::VALUE", f'seed = {{ git = "file://{self.box.root}/seed" }}\n')
        self.succeed(package, "package", "build")
        remove(self.box.root / "seed")
        self.succeed(package, "package", "build", "--offline")
        self.assertEqual(self.answer_of(package), "40")
        self.assertEqual(members(package / ARCHIVE)["licenses/seed/LICENSE-MIT"], b"The terms.\n")

    def test_offline_no_registry_is_asked(self):
        package = self.rust_answer(dependencies='seed = "1"\n')
        self.box.write("home/.cargo", {"config.toml": '[source.crates-io]\nreplace-with = "own"\n[source.own]\n'
                                                      f'registry = "{self.box.server.url}/index"\n'})
        self.refuse(package, "package", "build", "--offline", saying=["NATIVE_BUILD", "seed", "offline"])
        self.assertEqual(self.box.server.log, [])

    def test_a_guard_that_cannot_catch_is_warned_of(self):
        package = self.rust_answer()
        append(package / "native/src/lib.rs",
               '#[allow(dead_code)]\nmod aug { include!(concat!(env!("AUG_NATIVE_INCLUDE"), "/aug_native.rs")); }\n')
        append(package / "native/Cargo.toml", '[profile.release]\npanic = "abort"\n')
        self.assertIn("`panic=abort`", self.succeed(package, "package", "build").stderr)

    def test_rustc_is_held_to_the_baseline(self):
        package = self.rust_answer()
        feature = {"linux-x64": "popcnt", "linux-arm64": "lse"}[HOST]
        edit(package / "native/recipe.toml", "[release]", f'flags = ["-Ctarget-feature=+{feature}"]\n[release]')
        self.refuse(package, "package", "build", saying=["would not run on every", feature])
