// Runs one benchmark's peer at the size given on the command line, and prints its checksum.
#include <stdio.h>
#include <stdlib.h>

#include "peer.h"

int main(int argc, char** argv) {
  if (argc != 2) return 1;
  printf("%lld\n", (long long)Run(atoll(argv[1])));
  return 0;
}
