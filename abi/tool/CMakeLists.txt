august_tool(bind SOURCES main.cpp DEPENDS august_header)
add_dependencies(august-bind august_public_headers)
