august_unit_test(packages DEPENDS august_graph)
