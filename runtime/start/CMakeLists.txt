# What a link needs beside the runtime, for each target, so that users need no C toolchain:
#
#   libaugust_start.a                  `main`, and on Linux what crt1.o and libc_nonshared.a supply
#   system/lib*.so, system/*.tbd       the names (and versions) of the system's symbols, with no code
#   system/libgcc.a, libgcc_eh.a       compiler builtins and the unwinder, for static adapters

function(august_start_archive triple result)
  set(flags "--target=${triple}")
  set(sources main.cpp)
  if(triple MATCHES "darwin")
    list(APPEND flags -mmacosx-version-min=14.0)
  else()
    list(APPEND sources start_linux.cpp nonshared_linux.cpp)
  endif()
  add_library(august_start_${triple} STATIC ${sources})
  target_compile_options(august_start_${triple} PRIVATE ${flags} -nostdinc -fPIC -fno-exceptions -fno-stack-protector)
  set_target_properties(august_start_${triple} PROPERTIES OUTPUT_NAME august_start
                        ARCHIVE_OUTPUT_DIRECTORY "${AUGUST_LIB_DIR}/${triple}")
  set(${result} august_start_${triple} PARENT_SCOPE)
endfunction()

function(august_find_target_file triple name result)
  execute_process(COMMAND "${CMAKE_C_COMPILER}" "--target=${triple}" "-print-file-name=${name}"
                  OUTPUT_VARIABLE file OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT IS_ABSOLUTE "${file}")
    message(FATAL_ERROR "There is no ${name} for ${triple}; scripts/build installs it.")
  endif()
  set(${result} "${file}" PARENT_SCOPE)
endfunction()

# august_glibc_files(TRIPLE RESULT LIBRARY...), where the libraries are those that only this target has.
function(august_glibc_files triple result)
  set(folder "${AUGUST_LIB_DIR}/${triple}/system")
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/glibc_interface.py")
  set(files)
  foreach(name libc.so.6 libm.so.6 libresolv.so.2 ${ARGN} libgcc.a libgcc_eh.a)
    august_find_target_file(${triple} ${name} original)
    set(command "${AUGUST_PYTHON}" "${script}" "${LLVM_TOOLS_BINARY_DIR}" ${triple})
    if(name MATCHES "\\.a$")
      set(command "${CMAKE_COMMAND}" -E copy)
    endif()
    add_custom_command(OUTPUT "${folder}/${name}" COMMAND ${command} "${original}" "${folder}/${name}"
                       DEPENDS "${original}" "${script}" VERBATIM)
    list(APPEND files "${folder}/${name}")
  endforeach()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

august_glibc_files(x86_64-unknown-linux-gnu x64_files ld-linux-x86-64.so.2 libmvec.so.1)
august_glibc_files(aarch64-unknown-linux-gnu arm64_files ld-linux-aarch64.so.1)
august_stage(august_libsystem "${AUGUST_LIB_DIR}/aarch64-apple-darwin/system" libSystem.tbd)
august_stage(august_runtime_notices "${AUGUST_LIB_DIR}" RUNTIME_NOTICES.md)
add_custom_target(august_link_files ALL DEPENDS ${x64_files} ${arm64_files})
add_dependencies(august_link_files august_libsystem august_runtime_notices)
foreach(triple IN LISTS AUGUST_TRIPLES)
  august_start_archive(${triple} archive)
  add_dependencies(august_link_files ${archive})
endforeach()
