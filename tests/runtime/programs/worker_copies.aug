// Data crosses to a worker and back whole, and what was shared within it stays shared.

// --- main.aug
import everything from jobs
try:
    scope:
        row = [1.5, 2.5]
        a = start worker areSame(left=row, right=row)
        b = start worker areSame(left=row, right=[1.5, 2.5])
        wait for a and b to same and different
        print(value=$"{same} {different}")
        // STDOUT: true false
        key = Place(name="a" + "b", at=(1, 9223372036854775807))
        c = start worker echo(index={key: {"x", "y" + "z"}}, data="é".bytes(), json=Json(value=[1, 2]))
        (index, data, json) = wait for c
        match index.get(key):
            when some names:
                print(value=names.contains(value="yz"))
            when null:
                print(value="lost")
        // STDOUT: true
        print(value=data.hex() + json.stringify())
        // STDOUT: c3a9[1,2]
        d = start worker refuse(why="no" + "pe")
        wait for d
catch Refused error:
    print(value=error.why)
    // STDOUT: nope!
catch Error error:
    print(value=error)

// --- jobs.aug
record Place(string name, Tuple<int, int> at)
error Refused(string why)

areSame(List<float> left, List<float> right):
    return left == right

echo(Map<Place, Set<string>> index, Bytes data, Json json):
    return (index, data, json)

refuse(string why):
    throw Refused(why=why + "!")
