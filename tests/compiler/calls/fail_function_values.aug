// --- main.aug
import everything from values
a = (int n) => n
// STDERR: main.aug:2:5: CALLBACK: a function can be a value only where an interface is expected
b = double
// STDERR: main.aug:3:5: CALLBACK: a function can be a value only where an interface is expected
Step c = (int m) => m
// STDERR: main.aug:4:10: CALLBACK: this function cannot stand for `Step.apply`: it has no parameter `n`
// STDERR:   related: values.aug:2:5: declared here
Step d = (float n) => 1
// STDERR: main.aug:5:10: CALLBACK: this function cannot stand for `Step.apply`: `n` should be a plain `int`
// STDERR:   related: values.aug:2:5: declared here
Step e = (int n, int m) => n
// STDERR: main.aug:6:10: CALLBACK: this function cannot stand for `Step.apply`: it has too many parameters
// STDERR:   related: values.aug:2:5: declared here
Step f = (int n) => "text"
// STDERR: main.aug:7:21: CALLBACK: expected `int`, found `string`
Two g = (int n) => n
// STDERR: main.aug:8:9: CALLBACK: a function cannot stand for `Two`: it must have exactly one method without a body
// STDERR:   related: values.aug:3:11: declared here
Failing h = (int n) => n
// STDERR: main.aug:9:13: CALLBACK: a function cannot stand for `Failing`: its method must have no errors or effects
// STDERR:   related: values.aug:6:11: declared here
Step i = generic
// STDERR: main.aug:10:10: CALLBACK: `generic` cannot be a value
// STDERR:   related: values.aug:12:1: declared here
problem = IndexError()
Step j = (int n) => size(problem)
// STDERR: main.aug:12:26: CALLBACK: `problem` can change, so a function value cannot capture it
Taking k = (Error problem) => 1
// STDERR: main.aug:13:12: CALLBACK: this function cannot stand for `Taking.apply`: `Error` is not data
// STDERR:   related: values.aug:9:5: declared here
// --- values.aug
interface Step:
    apply(int n) returns int
interface Two:
    one(int n) returns int
    other(int n) returns int
interface Failing:
    apply(int n) returns int unless IndexError
interface Taking:
    apply(Error problem) returns int
double(int n):
    return n * 2
generic<T>(int n):
    return n
size(Error problem):
    return 1
