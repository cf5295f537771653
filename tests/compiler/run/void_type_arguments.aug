// Where a type parameter stands for void, generic code has null.

// --- work.aug
import Console from august.io
interceptor Log<R>(resolve Console console):
    around() returns R:
        result = next()
        console.write(value=result)
        results = [result, result]
        optional R maybe = result
        console.write(value=results.length() == 2 and maybe == null and (result, 1) == (result, 1))
        return result
interceptor Through:
    around():
        result = next()
        return result
[Log]
[Through]
save(resolve Console console):
    console.write(value="saved")
[Through]
three():
    return 3
step():
    pass
finish<T>(List<Task<T>> tasks) unless Error:
    return wait for tasks
both<T>(Task<T> one, Task<T> other) unless Error:
    wait for one and other to a and b
    return match a == b:
        when true:
            a
        else:
            b
interface Source<T>:
    get() returns T unless Error changes self
Job<T>(Task<T> task) implements Source<T>:
    mutable optional T last = null
    get():
        result = wait for task
        last = result
        return result
job<T>(Task<T> task):
    return Job(task)
drain<T>(own Source<T> source) unless Error:
    return [source.get()]
// --- main.aug
import everything from work
import Console and SystemConsole from august.io
implement Console with SystemConsole
save()
// STDOUT: saved
// STDOUT: null
// STDOUT: true
print(value=three())
// STDOUT: 3
try:
    scope:
        for result in finish(tasks=[start step(), start step()]):
            print(value=result)
        // STDOUT: null
        // STDOUT: null
        both(one=start step(), other=start step())
        print(value=drain(source=job(task=start step())).length())
        // STDOUT: 1
catch Error error:
    print(value="failed")
