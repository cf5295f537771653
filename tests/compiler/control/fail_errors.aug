// --- errors.aug
record Point(int x)
error Hidden<T>(List<T> items)
error Shown<T>(T item)
run<E implements Error>():
    try:
        throw Point(x=1)
// STDERR: errors.aug:6:15: TYPE: `Point` does not implement `Error`, so it cannot be thrown
    catch Point point:
// STDERR: errors.aug:7:11: TYPE: `Point` does not implement `Error`
        pass
    catch Hidden<int> hidden:
// STDERR: errors.aug:9:11: ERROR_MATCH: a `catch` cannot test for `Hidden<int>`
        pass
    catch Shown<int> shown:
        pass
    catch E any:
// STDERR: errors.aug:13:11: ERROR_MATCH: a `catch` cannot test for `E`
        pass
