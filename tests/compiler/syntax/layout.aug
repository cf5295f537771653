// Both block styles, continuation lines, contextual words and trailing commas.

// --- main.aug
import everything from forms
total = add(
  left=1,
        right to 2,
) +
    3; print(value=total)
if total > 5 { print(value='big') } else { print(value="small") }
if total < 0:
	pass
else if total == 0 {
        print(value=0)
}
else:
  print(value=$"{total} {{braces}} {$'{total + 1}'}")
start = 1
wait = start + 1
error = (start, wait,)
choice = [(1,), (2,),]
worker = {"a": 1,}
print(value=label(in=start, to=wait, class="x"))
print(value=-9223372036854775808)
print(value=not start < wait and true)
print(value=same<int>(value=1) < wait)
length = "text".
    length()

// --- forms.aug
# A hash comment.
/* A block
   comment. */
add(int left, int right,) returns int { return left + right }

label(int in, int to, string class)
    returns int
{
    return 0
}

same<T>(T value) returns T:
    // Blank and comment lines have no margin.

// None at all.
    return value

interface Named { name() returns string; }
Plain implements Named { name() { return "plain" } }
declared(int only)
