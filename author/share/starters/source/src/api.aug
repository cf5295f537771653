/** A greeting for someone. */
greet(string name) returns string:
    return $"Hello, {name}!"

test greet:
    when "given a name":
        it "uses it":
            assertEqual(actual=greet(name="Ada"), expected="Hello, Ada!")
