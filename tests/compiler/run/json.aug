// Json wraps data, and `decode` refuses what does not fit the type.

// --- main.aug
import everything from model
try:
    json = Json(value=Order(id=7, tags=["a", "b"], note=null, price=2.5))
    print(value=json.stringify())
    // STDOUT: {"id":7,"tags":["a","b"],"note":null,"price":2.5}
    print(value=json.has(name="note"))
    // STDOUT: true
    print(value=json.get(name="note"))
    // STDOUT: null
    print(value=json.require(name="id").integer())
    // STDOUT: 7
    print(value=json.require(name="tags").items().length())
    // STDOUT: 2
    order = json.decode<Order>()
    print(value=order.tags.join(separator="+"))
    // STDOUT: a+b
    print(value=Json(value={"k": (1, true)}).decode<Map<string, Tuple<float, bool>>>().length())
    // STDOUT: 1
    print(value=Json(value={"years": 3}).decode<Age>().unit)
    // STDOUT: y
catch Error e:
    print(value=e)
print(value=fits(json=Json(value={"years": 3, "extra": 1})))
// STDOUT: false
print(value=fits(json=Json(value={"years": "3"})))
// STDOUT: false
print(value=fits(json=Json(value={"years": -3})))
// STDOUT: refused by the record
print(value=fits(json=Json(value={"unit": "d"})))
// STDOUT: false
print(value=fits(json=Json(value=[3])))
// STDOUT: false

// --- model.aug
record Order(int id, List<string> tags, optional string note, float price)

record Age(int years, string unit = "y"):
    initialize:
        if years < 0:
            throw ConversionError()

fits(Json json):
    try:
        json.decode<Age>()
        return "true"
    catch JsonError e:
        return "false"
    catch ConversionError e:
        return "refused by the record"
