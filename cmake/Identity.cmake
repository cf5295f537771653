# Writes lib/august/identity, which says which toolchain this is (see support/toolchain.h).
# The digests come from the sources, so nobody has to remember to bump one.

if(CMAKE_SCRIPT_MODE_FILE)
  function(digest_of result)
    set(listing)
    foreach(file IN LISTS ARGN)
      file(SHA256 "${file}" digest)
      string(APPEND listing "${digest} ${file}\n")
    endforeach()
    string(SHA256 digest "${listing}")
    set(${result} ${digest} PARENT_SCOPE)
  endfunction()

  digest_of(compiler ${COMPILER_FILES})
  digest_of(runtime ${RUNTIME_FILES})
  file(WRITE "${OUTPUT}" "version ${VERSION}\nllvm ${LLVM}\ncompiler ${compiler}\nruntime ${runtime}\n")
  return()
endif()

file(GLOB_RECURSE compiler_files RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS compiler/*)
file(GLOB shared_files RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS abi/*.cpp abi/*.h support/*.cpp support/*.h)
file(GLOB_RECURSE runtime_files RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS runtime/*)
list(APPEND compiler_files ${shared_files})
add_custom_command(
  OUTPUT "${AUGUST_LIB_DIR}/identity"
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${AUGUST_LIB_DIR}/identity" "-DVERSION=${PROJECT_VERSION}"
          "-DLLVM=${LLVM_PACKAGE_VERSION}" "-DCOMPILER_FILES=${compiler_files}" "-DRUNTIME_FILES=${runtime_files}"
          -P "${CMAKE_CURRENT_LIST_FILE}"
  DEPENDS ${compiler_files} ${runtime_files} "${CMAKE_CURRENT_LIST_FILE}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Computing the toolchain's identity" VERBATIM)
add_custom_target(august_identity ALL DEPENDS "${AUGUST_LIB_DIR}/identity")
