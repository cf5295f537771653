// --- gate.aug
interface Counter:
    size() returns int
Gate(int count) implements Counter:
    size():
        return count
fare(int zones):
    return zones * 180
fixture standard():
    return Gate(count=1)
test fare:
    when "day tickets":
        it scales for (zones, due) in [(1, 180), (4, 720.0)]:
            assert(fare(zones) == due)
            assertEqual(actual=fare(zones), expected=due)
test Gate gate:
    when open:
        gate = standard()
        it counts:
            assert(condition=gate.size() == 1)
