august_unit_test(descriptor DEPENDS august_abi)
