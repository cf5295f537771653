// Finds the files of a program, by following the imports of its `main.aug`.

import LocalFiles from august.io
import everything from source
import everything from syntax
import everything from library
import parseModule from parser

/** The library, and then each file after those that it imports. */
loadProgram(LocalFiles files, string root) returns immutable List<Module>:
    own List<Module> modules = []
    modules.append(value=parseModule(path=preludePath(), text=preludeSource()))
    modules.append(value=parseModule(path=ioPath(), text=ioSource()))

    own Map<string, bool> isLoaded = {}
    isLoaded.set(key=ioPath(), value=true)
    _load(files, root, module=parseModule(path="main.aug", text=files.read(path=root + "/main.aug")), modules, isLoaded)

    freeze modules as frozen
    return frozen

/** The path of the module that an import names. */
pathOf(Import request) returns string:
    if request.module == ioPath():
        return request.module
    if request.module.contains(search="."):
        throw outsideSubset(place=request.place, what="folders, and modules of the library other than `august.io`,")
    return request.module + ".aug"

/** `isLoaded` is false for the files whose imports are being followed. */
_load(LocalFiles files, string root, Module module, borrow List<Module> modules, borrow Map<string, bool> isLoaded):
    isLoaded.set(key=module.path, value=false)
    for item in module.items:
        match item:
            when Import request:
                path = pathOf(request)
                if not isLoaded.contains(key=path):
                    _load(files, root, module=_read(files, root, path, place=request.place), modules, isLoaded)
                if not (isLoaded[path] otherwise false):
                    throw CompileError(place=request.place, message=$"`{path}` imports itself through this file")
            else:
                pass

    isLoaded.set(key=module.path, value=true)
    modules.append(value=module)

_read(LocalFiles files, string root, string path, Place place) returns Module:
    try:
        return parseModule(path, text=files.read(path=$"{root}/{path}"))
    catch FileError error:
        throw CompileError(place, message=$"cannot read `{path}`: {error.reason}")
