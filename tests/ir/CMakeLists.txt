august_unit_test(ir DEPENDS august_ir)
