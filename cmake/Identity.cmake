# Writes lib/august/identity, which says which toolchain this is (see support/toolchain.h). Builds reuse an output only
# under the same identity, so it must change with any source that could shape one. Nobody has to remember that: the
# digests cover the build's own files and every folder that is compiled, apart from the tests.
#
# The identity is read at run time, so a new one relinks nothing. To compute that of any checkout:
#
#   cmake -DROOT=FOLDER -DOUTPUT=FILE -DVERSION=0.0.0 -DLLVM=19 -P cmake/Identity.cmake

# august_identity_sources(ROOT COMPILER_RESULT RUNTIME_RESULT [GLOB_OPTION]) lists files by their paths from ROOT.
function(august_identity_sources root compiler_result runtime_result)
  file(GLOB patterns RELATIVE "${root}" ${ARGN} "${root}/*/CMakeLists.txt")
  list(REMOVE_ITEM patterns tests/CMakeLists.txt)
  list(TRANSFORM patterns REPLACE "CMakeLists.txt$" "*")
  list(APPEND patterns cmake/*)
  list(TRANSFORM patterns PREPEND "${root}/")

  # What editors and Python leave beside the sources is no part of them.
  file(GLOB_RECURSE files RELATIVE "${root}" ${ARGN} ${patterns})
  list(FILTER files EXCLUDE REGEX "/__pycache__/|/\\.[^/]*\\.sw.$|/\\.#|~$")

  set(runtime ${files})
  list(FILTER runtime INCLUDE REGEX "^runtime/")
  list(FILTER files EXCLUDE REGEX "^runtime/")
  set(${compiler_result} CMakeLists.txt ${files} PARENT_SCOPE)
  set(${runtime_result} ${runtime} PARENT_SCOPE)
endfunction()

function(august_digest_files result root)
  set(listing)
  foreach(file IN LISTS ARGN)
    file(SHA256 "${root}/${file}" digest)
    string(APPEND listing "${digest} ${file}\n")
  endforeach()

  string(SHA256 digest "${listing}")
  set(${result} ${digest} PARENT_SCOPE)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  august_identity_sources("${ROOT}" compiler_files runtime_files)
  august_digest_files(compiler "${ROOT}" ${compiler_files})
  august_digest_files(runtime "${ROOT}" ${runtime_files})
  file(WRITE "${OUTPUT}" "version ${VERSION}\nllvm ${LLVM}\ncompiler ${compiler}\nruntime ${runtime}\n")
  return()
endif()

# The list is a dependency too, so that deleting a file counts as a change.
august_identity_sources("${PROJECT_SOURCE_DIR}" compiler_files runtime_files CONFIGURE_DEPENDS)
set(identity_list "${PROJECT_BINARY_DIR}/generated/identity_sources")
file(CONFIGURE OUTPUT "${identity_list}" CONTENT "${compiler_files};${runtime_files}\n" @ONLY)

add_custom_command(
  OUTPUT "${AUGUST_LIB_DIR}/identity"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${AUGUST_LIB_DIR}/identity"
          "-DVERSION=${PROJECT_VERSION}" "-DLLVM=${LLVM_PACKAGE_VERSION}" -P "${CMAKE_CURRENT_LIST_FILE}"
  DEPENDS ${compiler_files} ${runtime_files} "${identity_list}"
  COMMENT "Computing the toolchain's identity" VERBATIM)
add_custom_target(august_identity ALL DEPENDS "${AUGUST_LIB_DIR}/identity")
