// Summarises an XML document of any size from standard input, in constant memory.
import StandardInput and SystemErrorConsole from august.io
import Malformed and summarise from summary

own StandardInput input = StandardInput()
try:
    print(value=summarise(input))
catch Malformed error:
    SystemErrorConsole().write(value=$"xml: line {error.line}: {error.reason}")
    exit(status=1)
catch Error error:
    SystemErrorConsole().write(value=error)
    exit(status=1)
