// usage: repeat COUNT PROGRAM. Runs it that many times, at less cost for each than Python would add.
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

int main(int argc, char** argv, char** environment) {
  if (argc != 3) return 1;
  for (int count = atoi(argv[1]); count > 0; --count) {
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, argv[2], NULL, NULL, argv + 2, environment) != 0) return 1;
    if (waitpid(child, &status, 0) != child || status != 0) return 1;
  }
  return 0;
}
