// Root code takes dependencies from bindings; functions, methods and constructors from their own headers.

// --- parts.aug
interface Clock:
    now() returns int
interface Store<T>:
    get() returns T
interface App:
    run() returns int
Fixed() implements Clock:
    now():
        return 7
Numbers(resolve Clock clock) implements Store<int>:
    int first = read()
    get():
        return read()
Words() implements Store<string>:
    get():
        return "word"
Main(resolve Store<int> numbers, resolve Store<string> words, resolve Clock _clock) implements App:
    run():
        return numbers.get() + words.get().length() + Numbers().get()
read(resolve Clock clock) returns int:
    return clock.now()
twice(resolve Fixed fixed) returns int:
    return read() + read()
composition Stores:
    implement Store<int> with Numbers
    implement Store<string> with Words
// --- main.aug
import everything from parts
include Stores
implement Clock with Fixed
implement fixed with Fixed
implement app with Main
resolve app to application
print(value=application.run() + twice())
