// The methods of `Json`, but for `decode`, which the compiler writes for each type.

/** Whether it is an object with this member. */
[JsonHas] has(Json self, string name) returns bool

/** A member; null if it is absent or null. */
[JsonGet] get(Json self, string name) returns optional Json

/** A member that must be there. */
[JsonRequire] require(Json self, string name) returns Json unless JsonError

/** The names of an object's members, in their order. */
[JsonNames] names(Json self) returns List<string> unless JsonError

/** The items of an array. */
[JsonItems] items(Json self) returns List<Json> unless JsonError

/** The value of a string. */
[JsonString] string(Json self) returns string unless JsonError

/** The value of an integer. */
[JsonInteger] integer(Json self) returns int unless JsonError

/** The value of any number. */
[JsonFloat] number(Json self) returns float unless JsonError

/** The value of `true` or `false`. */
[JsonBoolean] boolean(Json self) returns bool unless JsonError

/** Whether it is `null`. */
[JsonIsNull] isNull(Json self) returns bool

/** As compact text. */
[JsonStringify] stringify(Json self) returns string unless JsonError

/** The one JSON value that the text spells, with exact integers and no repeated key. */
[JsonParse] parseJson(string self) returns Json unless JsonError
