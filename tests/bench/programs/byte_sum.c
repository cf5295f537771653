#include <stdlib.h>
#include <string.h>

#include "peer.h"

int64_t Run(int64_t n) {
  unsigned char unit[250];
  for (int byte = 0; byte < 250; ++byte) unit[byte] = byte;
  const int64_t length = n / 250 * 250;
  unsigned char* data = malloc(length);
  for (int64_t done = 0; done < length; done += 250) memcpy(data + done, unit, 250);

  int64_t sum = 0;
  for (int64_t round = 0; round < 10; ++round) {
    for (int64_t index = round; index < length; ++index) sum += data[index];
  }
  free(data);
  return sum;
}
