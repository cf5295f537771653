// Summarises a web server's access log, from standard input or from the files that are named.
import LocalFiles and StandardInput and SystemErrorConsole from august.io
import render from report
import Tally from summary

own Tally tally = Tally()
try:
    if arguments().length() == 0:
        own StandardInput input = StandardInput()
        tally.read(input)
    for path in arguments():
        input = LocalFiles().open(path)
        tally.read(input)
    print(value=render(summary=tally.summary()))
catch FileError error:
    SystemErrorConsole().write(value=$"logs: {error.path}: {error.reason}")
    exit(status=1)
catch Error error:
    SystemErrorConsole().write(value=error)
    exit(status=1)
