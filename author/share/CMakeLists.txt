file(GLOB_RECURSE templates RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *)
list(REMOVE_ITEM templates CMakeLists.txt)
august_stage(august_release_templates "${AUGUST_SHARE_DIR}" ${templates})
