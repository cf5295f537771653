// Each lint warns when main.yaml names it.

// --- main.yaml
lint:
  - wildcard_imports
  - public_helpers
  - public_docs
  - broad_errors
  - discarded_errors
  - architecture
max_public_symbols: 2
max_dependencies: 1
// --- parts.aug
/** A thing with a size. */
interface Part:
    /** In metres. */
    size() returns int
/** The smallest part. */
Pin() implements Part:
    size():
        return 1
    /** Not in the interface. */
    polish():
// STDERR: parts.aug:10:5: LINT: `Pin.polish` is public, but in no interface [public_helpers]
        pass
    _rub():
        pass
risky() unless Error:
// STDERR: parts.aug:14:1: LINT: `risky` has no doc comment [public_docs]
// STDERR: parts.aug:14:1: LINT: this file has more public names than the limit of 2 [architecture]
// STDERR: parts.aug:14:16: LINT: `unless Error` does not tell callers what to expect [broad_errors]
    pass
// --- main.aug
import everything from parts
// STDERR: main.aug:1:1: LINT: `import everything` hides where names come from [wildcard_imports]
import Console from august.io
// STDERR: main.aug:2:1: LINT: this file has more dependencies than the limit of 1 [architecture]
try:
    risky()
catch Error error:
// STDERR: main.aug:5:1: LINT: this `catch` discards the error [discarded_errors]
    pass
