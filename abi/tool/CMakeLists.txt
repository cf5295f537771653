august_tool(bind SOURCES main.cpp DEPENDS august_header august_audit)
add_dependencies(august-bind august_public_headers)
