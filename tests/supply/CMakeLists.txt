august_unit_test(supply DEPENDS august_supply)
