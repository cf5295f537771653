august_add_subdirectories()
