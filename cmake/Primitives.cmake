# Writes generated/runtime/primitives.def from the standard library's declarations: see compiler/std/primitives.py.

set(AUGUST_GENERATED_DIR "${PROJECT_BINARY_DIR}/generated")

file(GLOB_RECURSE library_files CONFIGURE_DEPENDS compiler/std/*.aug)
set(script "${PROJECT_SOURCE_DIR}/compiler/std/primitives.py")
set(inputs "${PROJECT_SOURCE_DIR}/runtime/operations.def" ${library_files})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}" ${inputs})
execute_process(COMMAND "${AUGUST_PYTHON}" "${script}" "${AUGUST_GENERATED_DIR}/runtime/primitives.def" ${inputs}
                COMMAND_ERROR_IS_FATAL ANY)
