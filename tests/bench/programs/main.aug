// Runs one benchmark at the size given on the command line, and prints its checksum.
import run from work
try:
    print(value=run(n=arguments()[0].parseInteger()))
catch Error error:
    exit(status=1)
