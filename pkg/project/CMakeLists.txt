august_library(project DEPENDS august_format august_sources august_syntax "${YAML_CPP_LIBRARY}")
