// HTTP and HTML are refused by name.

// --- main.aug
serve routes on 8080
// STDERR: main.aug:1:1: HTTP: `serve` is reserved for HTTP, which is not supported
page = <p>hello</p>
// STDERR: main.aug:2:8: HTML: HTML markup is not supported
// --- endpoints.aug
endpoint GET "/" as home() returns string:
// STDERR: endpoints.aug:1:1: HTTP: `endpoint` is reserved for HTTP, which is not supported
    return "hello"
test endpoint home:
// STDERR: endpoints.aug:3:6: HTTP: `endpoint` is reserved for HTTP, which is not supported
    pass
events() streams int:
// STDERR: endpoints.aug:5:10: HTTP: `streams` is reserved for HTTP, which is not supported
    yield 1
// --- types.aug
render(HttpRequest request) returns Html:
// STDERR: types.aug:1:8: HTTP: `HttpRequest` is not supported
// STDERR: types.aug:1:37: HTML: `Html` is not supported
    return Headers()
// STDERR: types.aug:2:12: HTTP: `Headers` is not supported
[RequireLogin]
// STDERR: types.aug:3:1: HTTP: the HTTP policy `RequireLogin` is not supported
guarded(RsaPublicKey key):
// STDERR: types.aug:4:9: TYPE: august-pkg does not supply the reserved type `RsaPublicKey`
    pass
record ServerEvent(int id)
// STDERR: types.aug:6:8: NAME: `ServerEvent` is a built-in name
