# The steps of an installation that need more than copying. They run at install time.

set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(notices "${root}/share/doc/august-pkg/licenses")

function(august_install_output_of destination)
  cmake_path(GET destination PARENT_PATH folder)
  file(MAKE_DIRECTORY "${root}/${folder}")
  execute_process(COMMAND ${ARGN} OUTPUT_FILE "${root}/${destination}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(august_install_manuals program)
  august_install_output_of(share/man/man1/august-pkg.1 "${program}" manual)
  august_install_output_of(share/bash-completion/completions/august-pkg "${program}" completions bash)
  august_install_output_of(share/zsh/vendor-completions/_august-pkg "${program}" completions zsh)
  august_install_output_of(share/fish/vendor_completions.d/august-pkg.fish "${program}" completions fish)
endfunction()

# Copies the copyright files of Debian packages.
function(august_install_notices)
  file(MAKE_DIRECTORY "${notices}")
  foreach(package IN LISTS ARGN)
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${notices}/${package}")
  endforeach()
endfunction()

# For what is compiled into our own programs and runtime, with the licence texts to which copyright files refer.
function(august_install_static_notices)
  august_install_notices(libc6 libclang-common-19-dev libcli11-dev libfmt-dev libgcc-12-dev liblld-19-dev
                         libminizip-dev libssl-dev libtomlplusplus-dev libyaml-cpp-dev llvm-19-dev rapidjson-dev
                         libarchive-dev unicode-data zlib1g-dev librust-proc-macro2-dev librust-quote-dev librust-syn-dev
                         librust-unicode-ident-dev libstd-rust-dev)
  file(COPY /usr/share/common-licenses DESTINATION "${notices}")
endfunction()

# Takes the programs that need them.
function(august_install_bundled_libraries)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${ARGN} RESOLVED_DEPENDENCIES_VAR libraries
       CONFLICTING_DEPENDENCIES_PREFIX same_file_twice
       PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|pthread|resolv|rt)\\.so")
  foreach(name IN LISTS same_file_twice_FILENAMES)  # Found through both /lib and /usr/lib.
    list(GET same_file_twice_${name} 0 library)
    list(APPEND libraries "${library}")
  endforeach()
  file(MAKE_DIRECTORY "${root}/lib/august/bundled/lib")
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" real)
    file(COPY_FILE "${real}" "${root}/lib/august/bundled/lib/${name}")
    cmake_path(GET real FILENAME real_name)
    execute_process(COMMAND dpkg-query --search "*/lib/*-linux-gnu/${real_name}" OUTPUT_VARIABLE owners
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package "${owners}")
    august_install_notices(${package})
  endforeach()
endfunction()
