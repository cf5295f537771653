// --- main.yaml
strict_modules: true
module_dependencies:
  - "core: util"
// --- core/logic.aug
import draw from screen
// STDERR: core/logic.aug:1:1: MODULE: `core` may not import from `screen`
import helper from other
// STDERR: core/logic.aug:2:8: MODULE: `helper` is not listed in this folder's `export.aug`
// --- core/other.aug
helper():
    pass
// --- screen/export.aug
export draw from view
// --- screen/view.aug
draw():
    pass
