// Frozen data can enter records and `immutable` slots.

// --- main.aug
import Shelf and count from shelf
own List<string> titles = ["a"]
titles.append(value="b")
freeze titles as fixed
print(value=Shelf(books=fixed).books.length())
// STDOUT: 2
print(value=count(items=fixed) + count(items=["c"]))
// STDOUT: 3

// --- shelf.aug
record Shelf(List<string> books)

count(immutable List<string> items):
    return items.length()
