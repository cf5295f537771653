august_library(editor DEPENDS august_driver)
