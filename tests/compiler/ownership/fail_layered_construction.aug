// Construction is fresh only if each layer returns a fresh object, or the one from `next`.

// --- work.aug
interface Part:
    pass
interceptor Passing<R>:
    around() returns R:
        made = next()
        return made
interceptor Reusing:
    around(optional Old spare) returns Old:
        return spare otherwise next()
[Passing]
New() implements Part:
    pass
[Reusing]
Old(optional Old spare) implements Part:
    pass
build():
    own New kept = New()
    own Old reused = Old()
// STDERR: work.aug:18:22: OWN: the owned variable `reused` cannot take the result of `Old`, which may be in use elsewhere
