// --- main.aug
import everything from values
limit = 2
Test<int> small = (int item) => item < limit
List<string> names = convert(items=[1, 2], using=(int item) => $"{item + limit}")
List<int> doubled = convert(items=[1], using=double)
Test<int> nested = (int item) => check(test=(int item) => item < limit, item)
// --- values.aug
interface Test<T>:
    accepts(T item) returns bool
    rejects(T item):
        return not self.accepts(item)
interface Conversion<T, R>:
    apply(T item) returns R
convert<T implements Data, R implements Data>(List<T> items, Conversion<T, R> using) returns List<R>:
    return [using.apply(item) for item in items]
double(int item):
    return item * 2
check(Test<int> test, int item) returns bool:
    return true
