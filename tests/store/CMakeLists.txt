august_unit_test(store DEPENDS august_fetch)
