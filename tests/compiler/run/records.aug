// Records compare by contents; choices are taken apart by `match`.

// --- main.aug
import everything from geo
p = Point(x=1, y=2)
print(value=p == Point(y=2, x=1))
// STDOUT: true
print(value=(p with (y=5)).y)
// STDOUT: 5
{x, y: height} = p
print(value=x + height)
// STDOUT: 3
print(value={p: "here"}.get(key=Point(x=1, y=2)))
// STDOUT: here
List<Figure> figures = [p, Line(from=p, to=p)]
for figure in figures:
    print(value=name(figure))
    // STDOUT: point 1
    // STDOUT: line
print(value=word(n=1) + word(n=-1) + word(n=null) + word(n=5))
// STDOUT: one minus none many
print(value=Pair(left=1, right="r").right)
// STDOUT: r
match p.x > 0:
    when true:
        print(value="right")
        // STDOUT: right
    when false:
        print(value="left")
try:
    age = Age(years=3)
    older = age with (years=-1)
catch Negative e:
    print(value=e.value)
    // STDOUT: -1

// --- geo.aug
record Point(int x, int y)
record Line(Point from to start_point, Point to to end_point)
record Pair<A implements Data, B implements Data>(A left, B right)
choice Figure from Point and Line
error Negative(int value)

record Age(int years):
    initialize:
        if years < 0:
            throw Negative(value=years)

name(Figure figure):
    return match figure:
        when Point p:
            $"point {p.x}"
        when Line l:
            "line"

word(optional int n):
    match n:
        when 1:
            return "one "
        when -1:
            return "minus "
        when null:
            return "none "
        when some other:
            return "many"
