import IntegerOrder and sortBy from august.collections
import Input from august.io
import Request and parseRequest from requests

/** How often something occurred. */
record Count<T implements Data>(T name, int times)

/** `statuses` are in ascending order, and `paths` has the most requested first. */
record Summary(int requests, int bytes, int skipped, List<Count<int>> statuses, List<Count<string>> paths)

interface Summariser:
    summary() returns Summary

/** Counts requests as they are read. It keeps nothing of a line but its path, and that once. */
Tally() implements Summariser:
    mutable int _requests = 0
    mutable int _bytes = 0
    mutable int _skipped = 0
    mutable Map<int, int> _statuses = {}
    mutable Map<string, int> _paths = {}

    read(borrow Input input):
        // Logs hold whatever clients sent, which need not be UTF-8.
        line = input.readLineBytes()
        while line != null:
            request = parseRequest(line=line.lossyText())
            if request == null:
                _skipped = _skipped + 1
            else:
                self._add(request)
            line = input.readLineBytes()

    summary():
        statuses = [Count(name, times) for (name, times) in _statuses]
        paths = [Count(name, times) for (name, times) in _paths]
        order = IntegerOrder()
        freeze sortBy(values=statuses, key=(Count<int> value) => value.name, comparator=order) as byStatus
        freeze sortBy(values=paths, key=(Count<string> value) => value.times, comparator=order, descending=true) as byUse
        return Summary(requests=_requests, bytes=_bytes, skipped=_skipped, statuses=byStatus, paths=byUse)

    _add(Request request):
        _requests = _requests + 1
        _bytes = _bytes + request.size
        _statuses.set(key=request.status, value=(_statuses[request.status] otherwise 0) + 1)
        _paths.set(key=request.path, value=(_paths[request.path] otherwise 0) + 1)
