// A written `uses` is an upper bound; constructors, `drop`, function values and forwards can have none.

// --- say.aug
import Console from august.io
say(Console console):
    console.write(value="hello")
// --- work.aug
import Console and FileReader from august.io
import say from say
extern C abs(c_int n) returns c_int
capability Queue<T>:
    put(T item) uses Queue.put
capability Silent:
    poke()
interface Greeter:
    greet()
bounded(Console console, FileReader files) uses files.read:
    say(console)
// STDERR: work.aug:11:5: EFFECT: `say` uses `Console.write`, which `bounded` does not declare
// STDERR:   related: say.aug:3:5: `say` calls `Console.write`
// STDERR:   related: august/io/contracts.aug:7:28: `Console.write` declares it here
native(c_int n) uses Console.write:
    unsafe:
        abs(n)
// STDERR: work.aug:14:9: EFFECT: `abs` uses `C.abs`, which `native` does not declare
// STDERR:   related: work.aug:3:10: `abs` declares it here
other(Queue<int> numbers, Queue<string> words) uses numbers.put:
    words.put(item="word")
// STDERR: work.aug:16:5: EFFECT: `Queue.put` uses `Queue<string>.put`, which `other` does not declare
// STDERR:   related: work.aug:5:22: `Queue.put` declares it here
Noisy(Console console) implements Greeter:
    initialize:
        say(console)
// STDERR: work.aug:19:9: EFFECT: `say` uses `Console.write`, but construction must be pure
// STDERR:   related: say.aug:3:5: `say` calls `Console.write`
// STDERR:   related: august/io/contracts.aug:7:28: `Console.write` declares it here
    greet():
// STDERR: work.aug:20:5: TYPE: `Noisy.greet` uses `Console.write`, which `Greeter.greet` does not allow
// STDERR:   related: work.aug:9:5: callers rely on this signature
// STDERR:   related: work.aug:21:9: `Noisy.greet` calls `say`
// STDERR:   related: say.aug:3:5: `say` calls `Console.write`
// STDERR:   related: august/io/contracts.aug:7:28: `Console.write` declares it here
        say(console)
    drop():
// STDERR: work.aug:22:5: EFFECT: `drop` can have no effects, but uses `Console.write`
// STDERR:   related: work.aug:23:9: `Noisy.drop` calls `say`
// STDERR:   related: say.aug:3:5: `say` calls `Console.write`
// STDERR:   related: august/io/contracts.aug:7:28: `Console.write` declares it here
        say(console)
Odd() implements Error:
    drop(int times):
// STDERR: work.aug:25:5: EFFECT: `drop` can have no parameters and no result
        pass
forward speak to say
// STDERR: work.aug:27:9: FORWARD: `speak` cannot forward to a function that uses `Console.write`
// STDERR:   related: work.aug:27:9: `speak` calls `say`
// STDERR:   related: say.aug:3:5: `say` calls `Console.write`
// STDERR:   related: august/io/contracts.aug:7:28: `Console.write` declares it here
interceptor Traced<R>(resolve Console console):
    around() returns R:
        say(console)
        return next()
[Traced]
// STDERR: work.aug:32:1: EFFECT: `Traced.around` uses `Console.write`, but construction must be pure
// STDERR:   related: work.aug:30:9: `Traced.around` calls `say`
// STDERR:   related: say.aug:3:5: `say` calls `Console.write`
// STDERR:   related: august/io/contracts.aug:7:28: `Console.write` declares it here
Built(resolve Console console) implements Error:
    pass
[Traced]
traced(resolve Console console):
    pass
caller(resolve Console console) uses FileReader.read:
    traced()
// STDERR: work.aug:39:5: EFFECT: `traced` uses `Console.write`, which `caller` does not declare
// STDERR:   related: work.aug:35:1: `traced` calls `Traced.around`
// STDERR:   related: work.aug:30:9: `Traced.around` calls `say`
// STDERR:   related: say.aug:3:5: `say` calls `Console.write`
// STDERR:   related: august/io/contracts.aug:7:28: `Console.write` declares it here
grow<T>(Queue<T> queue, T item) returns void:
// STDERR: work.aug:40:1: EFFECT: the effects of `grow` grow without end
    queue.put(item)
    grow(queue=Sink<List<T>>(), item=[item])
Sink<T>() implements Queue<T>:
    put(T item):
        pass
