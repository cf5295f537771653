# libexec/august/read-rust, built offline from Debian's crates. Cargo works on a copy, since it writes a lock beside
# the manifest, and has a home of its own, so that the builder's settings stay out.

find_program(CARGO cargo REQUIRED)
set(AUGUST_CRATES /usr/share/cargo/registry CACHE PATH "A Cargo directory source that has syn 1")

file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS Cargo.toml *.rs)
set(work "${CMAKE_CURRENT_BINARY_DIR}/crate")
august_stage(august_read_rust_sources "${work}" ${sources})
list(TRANSFORM sources PREPEND "${work}/")

add_custom_command(
  OUTPUT "${AUGUST_LIBEXEC_DIR}/read-rust"
  COMMAND "${CMAKE_COMMAND}" -E rm -f Cargo.lock
  COMMAND "${CMAKE_COMMAND}" -E env "CARGO_HOME=${work}/home" --unset=RUSTFLAGS
          "${CARGO}" build --quiet --release --offline --target-dir target
          --config "source.crates-io.replace-with='system'" --config "source.system.directory='${AUGUST_CRATES}'"
  COMMAND "${CMAKE_COMMAND}" -E copy target/release/read-rust "${AUGUST_LIBEXEC_DIR}/read-rust"
  DEPENDS ${sources}
  WORKING_DIRECTORY "${work}"
  COMMENT "Building the reader of Rust sources" VERBATIM)
add_custom_target(august-read-rust ALL DEPENDS "${AUGUST_LIBEXEC_DIR}/read-rust")
add_dependencies(august-read-rust august_read_rust_sources)
install(PROGRAMS "${AUGUST_LIBEXEC_DIR}/read-rust" DESTINATION libexec/august COMPONENT authoring)
