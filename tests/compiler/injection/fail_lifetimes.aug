// Sharing state needs `mutable`, and a scoped instance lives only in a `scope`.

// --- parts.aug
interface Part:
    pass
interface Session:
    pass
Changing(resolve Session session) implements Part:
    mutable int count = 0
Owning() implements Part:
    touch() changes self:
        pass
Locking() implements Part:
    Shared<List<int>> items = Shared(value=[1])
Using(resolve Part part) implements Session:
    pass
Visit() implements Session:
    pass
Guest(resolve Session session) implements Part:
    pass
greet(resolve Session session):
    pass
// --- main.aug
import everything from parts
implement Session with Visit scoped
implement changing with Changing scoped
// STDERR: main.aug:3:1: DI: `Changing` has state, which `scoped` would share
// STDERR:   related: parts.aug:6:17: the field `count` is `mutable`
implement owning with Owning shared
// STDERR: main.aug:4:1: DI: `Owning` has state, which `shared` would share
// STDERR:   related: parts.aug:8:5: `touch` changes `self`
implement locking with Locking shared
// STDERR: main.aug:5:1: DI: `Locking` has state, which `shared` would share
// STDERR:   related: parts.aug:11:23: the field `items` is `Shared`
implement Part with Locking
implement using with Using shared
// STDERR: main.aug:7:1: DI: `Using` has state, which `shared` would share
// STDERR:   related: main.aug:6:1: it needs `Part`, which has
implement guest with Guest shared
// STDERR: main.aug:8:1: DI: `Guest` cannot be `shared`, as it needs `Session`, which lasts only for a `scope`
// STDERR:   related: main.aug:2:1: bound here
implement visitor with Guest fresh
greet()
// STDERR: main.aug:10:1: DI: `Session` is requested outside any `scope`
// STDERR:   related: main.aug:2:1: it is `scoped`
resolve visitor to early
// STDERR: main.aug:11:1: DI: `Guest` is requested outside any `scope`
// STDERR:   related: main.aug:9:1: it needs a scoped binding
optional Session kept = null
List<Part> parts = []
scope:
    resolve Session to session
    resolve visitor to late
    kept = session
// STDERR: main.aug:17:12: BORROW: `session` belongs to its `scope`, so it cannot be assigned to `kept`, which lasts longer
    borrow parts:
        parts.append(value=late)
// STDERR: main.aug:19:28: BORROW: `late` belongs to its `scope`, so it cannot be stored in something that lasts longer
