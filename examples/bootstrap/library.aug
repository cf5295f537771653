// The part of August's library that the subset has. It is compiled into every program, and so is kept here as text.
//
// It is written in the subset too, with three more types. `Word` converts to and from any other, `Item` is what a List
// or Map holds, and a `Printable` parameter receives the text that `print` writes for its argument. The functions
// without a body are in primitives.aug.

preludePath() returns string:
    return "august"

ioPath() returns string:
    return "august.io"

isLibrary(string path) returns bool:
    return path == preludePath() or path == ioPath()

/** Of the types that take no type arguments. */
isBuiltInType(string name, string path) returns bool:
    if isLibrary(path) and ["Word", "Item", "Printable"].contains(value=name):
        return true
    return ["int", "bool", "string", "Bytes", "Error", "void"].contains(value=name)

/** What every file sees. */
preludeSource() returns string:
    return _process() + _integers() + _text() + _collections() + _files()

ioSource() returns string:
    return '
LocalFiles() implements FileReader:
    read(string path) returns string:
        return read_file(path)

    writeBytes(string path, Bytes content):
        _writeFile(path, content)

LocalFolders() implements FolderWriter:
    setPermissions(string path, int permissions):
        _checked(path, result=_system(number=90, first=_address(blob=path), second=permissions, third=0))

SystemErrorConsole() implements ErrorConsole:
    write(Printable value):
        _writeLine(file=2, text=value)
'

_process() returns string:
    return '
error ArithmeticError()
error ConversionError()
error IndexError()
error FileError(string path, string reason)

_globals() returns int
_load(Word address) returns Word
_loadByte(int address) returns int
_store(Word address, Word value)
_storeByte(int address, int value)
_quotient(int left, int right) returns int
_system(int number, Word first, Word second, Word third) returns int
_main()

// The globals are the first free byte of the heap, and its end. System call 12 moves that end.
_start():
    heap = _system(number=12, first=0, second=0, third=0)
    _set(object=_globals(), word=0, value=heap)
    _set(object=_globals(), word=1, value=heap)
    try:
        _main()
        exit(status=0)
    catch Error error:
        _writeLine(file=2, text="Uncaught " + _typeName(object=error))
        exit(status=1)

exit(int status):
    if status < 0 or status > 255:
        status = 1
    _system(number=231, first=status, second=0, third=0)

arguments() returns List<string>:
    List<string> words = []
    for index in 1.until(end=_get(object=_globals(), word=2)):
        int address = _get(object=_globals(), word=3 + index)
        length = 0
        while _loadByte(address=address + length) != 0:
            length = length + 1
        words.append(value=_copyOf(address, length))
    return words

_get(Word object, int word) returns Word:
    return _load(address=object + 8 * word)

_set(Word object, int word, Word value):
    _store(address=object + 8 * word, value)

// Zeroed memory, which is never freed.
_allocate(int size) returns Word:
    int address = _get(object=_globals(), word=0)
    _set(object=_globals(), word=0, value=address + size)
    if address + size > _get(object=_globals(), word=1):
        end = _system(number=12, first=address + size + 0x100000, second=0, third=0)
        if end < address + size:
            _write(file=2, blob="AugScript runtime error: out of memory\\n")
            exit(status=1)
        _set(object=_globals(), word=1, value=end)
    return address

_copy(int target, int source, int count):
    while count > 0:
        count = count - 1
        _storeByte(address=target + count, value=_loadByte(address=source + count))

_box(Word value) returns Word:
    box = _allocate(size=8)
    _store(address=box, value)
    return box

_typeName(Word object) returns string:
    return _load(address=object)

_spellObject(Word object) returns string:
    return $"<{_typeName(object)}>"

_spellTruth(bool truth) returns string:
    if truth:
        return "true"
    return "false"
'

_integers() returns string:
    return '
_divide(int left, int right) returns int:
    if right == 0:
        throw ArithmeticError()
    // The processor would trap on the smallest integer.
    if right == -1:
        return -left
    return _quotient(left, right)

_remainder(int left, int right) returns int:
    return left - left / right * right

// Digits are taken from a negative number, since the smallest integer has no positive.
_spellInteger(int number) returns string:
    rest = number
    if number > 0:
        rest = -number

    digits = ""
    while rest != 0 or digits == "":
        digits = "0123456789".substring(start=-(rest % 10), end=1 - rest % 10) + digits
        rest = rest / 10
    if number < 0:
        return "-" + digits
    return digits

until(int self, int end) returns List<int>:
    List<int> numbers = []
    while self + numbers.length() < end:
        numbers.append(value=self + numbers.length())
    return numbers

bytes(int self, int size, bool bigEndian) returns Bytes:
    limit = 1
    for index in 0.until(end=size % 8):
        limit = limit * 256
    if size < 1 or size > 8 or (size < 8 and (self >= limit or self < -limit / 2)):
        throw ConversionError()

    Bytes bytes = _copyOf(address=_box(value=self), length=size)
    if bigEndian:
        List<int> reversed = _reversed(list=bytes.integers())
        return reversed.bytes()
    return bytes

parseInteger(string self) returns int:
    return self.parseBase(base=10)

parseBase(string self, int base) returns int:
    isNegative = self.startsWith(prefix="-")
    digits = self.bytes().integers()
    if isNegative:
        digits = digits.slice(start=1)
    if base < 2 or base > 36 or digits.length() == 0:
        throw ConversionError()

    negated = 0
    for byte in digits:
        digit = _digitValue(byte)
        if digit >= base or negated < (-9223372036854775808 + digit) / base:
            throw ConversionError()
        negated = negated * base - digit

    if isNegative:
        return negated
    if negated == -9223372036854775808:
        throw ConversionError()
    return -negated

_digitValue(int byte) returns int:
    if byte >= 0x30 and byte <= 0x39:
        return byte - 0x30
    if (byte >= 0x41 and byte <= 0x5a) or (byte >= 0x61 and byte <= 0x7a):
        return byte % 32 + 9
    return 36
'

_text() returns string:
    return '
// A string or Bytes is its length, its bytes and then a zero.
_newBlob(int length) returns Word:
    blob = _allocate(size=8 + length + 1)
    _store(address=blob, value=length)
    return blob

_address(Word blob) returns int:
    return blob + 8

_retyped(Word value) returns Word:
    return value

_copyOf(int address, int length) returns Word:
    blob = _newBlob(length)
    _copy(target=_address(blob), source=address, count=length)
    return blob

length(Bytes self) returns int:
    return _load(address=self)

get(Bytes self, int index) returns int:
    if index < 0 or index >= self.length():
        throw IndexError()
    return _loadByte(address=_address(blob=self) + index)

integers(Bytes self) returns List<int>:
    List<int> bytes = []
    while bytes.length() < self.length():
        bytes.append(value=self[bytes.length()])
    return bytes

concat(Bytes self, Bytes other) returns Bytes:
    blob = _newBlob(length=self.length() + other.length())
    _copy(target=_address(blob), source=_address(blob=self), count=self.length())
    _copy(target=_address(blob) + self.length(), source=_address(blob=other), count=other.length())
    return blob

length(string self) returns int:
    return _load(address=self)

bytes(string self) returns Bytes:
    return _retyped(value=self)

_occursAt(string text, int offset, string search) returns bool:
    if offset + search.length() > text.length():
        return false

    index = 0
    while index < search.length():
        if _loadByte(address=_address(blob=text) + offset + index) != _loadByte(address=_address(blob=search) + index):
            return false
        index = index + 1
    return true

_areEqual(string left, string right) returns bool:
    return left.length() == right.length() and _occursAt(text=left, offset=0, search=right)

startsWith(string self, string prefix) returns bool:
    return _occursAt(text=self, offset=0, search=prefix)

indexOf(string self, string search) returns optional int:
    offset = 0
    while offset + search.length() <= self.length():
        if _occursAt(text=self, offset, search):
            return offset
        offset = offset + 1
    return null

contains(string self, string search) returns bool:
    return self.indexOf(search) != null

_isInsideCharacter(string text, int offset) returns bool:
    return _loadByte(address=_address(blob=text) + offset) / 64 == 2

substring(string self, int start, optional int end) returns string:
    stop = end otherwise self.length()
    if start < 0 or start > stop or stop > self.length():
        throw IndexError()
    if _isInsideCharacter(text=self, offset=start) or _isInsideCharacter(text=self, offset=stop):
        throw IndexError()
    return _copyOf(address=_address(blob=self) + start, length=stop - start)

// Whether the bytes are UTF-8, in its shortest forms, with no surrogate and no NUL.
_isText(string text) returns bool:
    offset = 0
    while offset < text.length():
        code = text.bytes()[offset]
        size = 1
        while _isInsideCharacter(text, offset=offset + size) and size < 4:
            code = code * 64 + text.bytes()[offset + size] % 64
            size = size + 1
        offset = offset + size

        // The code still has the bits that mark its size above it.
        isValid = (size == 1 and code > 0 and code < 0x80) or (size == 2 and code >= 0x3080 and code < 0x3800) or
            (size == 3 and code >= 0xe0800 and code < 0xf0000 and code / 0x800 != 0x1db) or
            (size == 4 and code >= 0x3c10000 and code < 0x3d10000)
        if not isValid:
            return false
    return true
'

_collections() returns string:
    return '
// A List is its length, its capacity, and the address of its items.
_newList() returns Word:
    return _allocate(size=24)

_items(Word list) returns int:
    return _get(object=list, word=2)

length(List<Item> self) returns int:
    return _get(object=self, word=0)

get(List<Item> self, int index) returns Item:
    if index < 0 or index >= self.length():
        throw IndexError()
    return _get(object=_items(list=self), word=index)

set(List<Item> self, int index, Item value):
    self.get(index)
    _set(object=_items(list=self), word=index, value)

append(List<Item> self, Item value):
    length = self.length()
    if _get(object=self, word=1) == length:
        int items = _allocate(size=8 * (2 * length + 2))
        _copy(target=items, source=_items(list=self), count=8 * length)
        _set(object=self, word=1, value=2 * length + 2)
        _set(object=self, word=2, value=items)

    _set(object=self, word=0, value=length + 1)
    _set(object=_items(list=self), word=length, value)

pop(List<Item> self) returns optional Item:
    if self.length() == 0:
        return null
    last = self[self.length() - 1]
    _set(object=self, word=0, value=self.length() - 1)
    return last

slice(List<Item> self, int start, optional int end) returns List<Item>:
    stop = end otherwise self.length()
    if start < 0 or start > stop or stop > self.length():
        throw IndexError()

    List<Item> items = []
    while start + items.length() < stop:
        items.append(value=self[start + items.length()])
    return items

_reversed(Word list) returns Word:
    List<Item> original = list
    List<Item> items = []
    while items.length() < original.length():
        items.append(value=original[original.length() - 1 - items.length()])
    return items

contains(List<string> self, string value) returns bool:
    for item in self:
        if item == value:
            return true
    return false

join(List<string> self, string separator) returns string:
    text = ""
    for index in 0.until(end=self.length()):
        if index > 0:
            text = text + separator
        text = text + self[index]
    return text

bytes(List<int> self) returns Bytes:
    blob = _newBlob(length=self.length())
    index = 0
    while index < self.length():
        if self[index] < 0 or self[index] > 255:
            throw ConversionError()
        _storeByte(address=_address(blob) + index, value=self[index])
        index = index + 1
    return blob

// A Map is 1021 chains of entries.
record _Entry(string key, Word value, optional _Entry later)

_newMap() returns Word:
    return _allocate(size=8 * 1021)

_chainOf(Word map, string key) returns int:
    hash = 0
    index = 0
    while index < key.length():
        hash = (hash * 31 + key.bytes()[index]) % 1021
        index = index + 1
    return map + 8 * hash

get(Map<string, Item> self, string key) returns optional Item:
    optional _Entry rest = _load(address=_chainOf(map=self, key))
    while true:
        match rest:
            when null:
                return null
            when some entry:
                if entry.key == key:
                    Item value = entry.value
                    return value
                rest = entry.later

contains(Map<string, Item> self, string key) returns bool:
    return self[key] != null

// A new entry hides any earlier one with its key.
set(Map<string, Item> self, string key, Item value):
    chain = _chainOf(map=self, key)
    _store(address=chain, value=_box(value=_Entry(key, value, later=_load(address=chain))))
'

_files() returns string:
    return '
// System calls 0 to 3 read, write, open and close. A failure gives the negated number of its cause.
_checked(string path, int result) returns int:
    if result >= 0:
        return result

    match -result:
        when 2:
            throw FileError(path, reason="No such file or directory")
        when 13:
            throw FileError(path, reason="Permission denied")
        when 21:
            throw FileError(path, reason="Is a directory")
        else:
            throw FileError(path, reason=$"Error {-result} of the system")

_write(int file, Word blob) returns int:
    int length = _load(address=blob)
    done = 0
    while done < length:
        count = _system(number=1, first=file, second=_address(blob) + done, third=length - done)
        if count < 0:
            return count
        done = done + count
    return done

_writeLine(int file, Word text):
    string line = text
    if _write(file, blob=line + "\\n") < 0:
        exit(status=1)

print(Printable value):
    _writeLine(file=1, text=value)

read_file(string path) returns string:
    file = _checked(path, result=_system(number=2, first=_address(blob=path), second=0, third=0))
    text = ""
    while true:
        room = text.length() + 0x4000
        int buffer = _allocate(size=room)
        count = _checked(path, result=_system(number=0, first=file, second=buffer, third=room))
        if count == 0:
            break
        string more = _copyOf(address=buffer, length=count)
        text = text + more
    _system(number=3, first=file, second=0, third=0)

    if not _isText(text):
        throw FileError(path, reason="The file is not UTF-8 text")
    return text

// The flags create the file, empty it and open it for writing.
_writeFile(string path, Bytes content):
    file = _checked(path, result=_system(number=2, first=_address(blob=path), second=0x241, third=0b110110110))
    _checked(path, result=_write(file, blob=content))
    _checked(path, result=_system(number=3, first=file, second=0, third=0))
'
