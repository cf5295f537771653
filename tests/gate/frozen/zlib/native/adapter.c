#define ZLIB_CONST
#include "adapter.h"

#include <limits.h>
#include <zlib.h>

#include "aug_native_util.h"

// What zlib's windowBits argument selects.
enum { kLargestWindow = 15, kWriteGzip = 16, kDetectFormat = 32 };
enum { kDefaultMemoryLevel = 8, kFirstCapacity = 4096 };

// One run of deflate or inflate, with an output that grows.
typedef struct {
  z_stream stream;
  uint64_t unoffered_input;
  unsigned char* output;
  uint64_t length;
  uint64_t capacity;
} Job;

static uint64_t Smaller(uint64_t left, uint64_t right) {
  return left < right ? left : right;
}

static Job NewJob(const void* input, uint64_t length) {
  return (Job){.stream = {.next_in = input}, .unoffered_input = length};
}

// zlib counts in 32 bits, so both buffers are offered a piece at a time. Returns zlib's status.
static int Advance(Job* job, int (*run)(z_streamp, int), int last_flush, uint64_t largest_capacity) {
  if (job->length == job->capacity) {
    uint64_t capacity = Smaller(job->capacity * 2 + kFirstCapacity, largest_capacity);
    unsigned char* output = realloc(job->output, capacity);
    if (!output) return Z_MEM_ERROR;
    job->output = output;
    job->capacity = capacity;
  }
  if (job->stream.avail_in == 0) {
    job->stream.avail_in = (uInt)Smaller(job->unoffered_input, UINT_MAX);
    job->unoffered_input -= job->stream.avail_in;
  }
  job->stream.next_out = job->output + job->length;
  job->stream.avail_out = (uInt)Smaller(job->capacity - job->length, UINT_MAX);
  int status = run(&job->stream, job->unoffered_input == 0 ? last_flush : Z_NO_FLUSH);
  job->length = (uint64_t)(job->stream.next_out - job->output);
  return status;
}

static int32_t Finish(Job* job, int status, const char* reason, void** output, uint64_t* output_length,
                      aug_native_error_v1* error) {
  if (status != Z_STREAM_END) {
    free(job->output);
    return aug_fail(error, status, reason ? reason : zError(status));
  }
  *output = job->output;
  *output_length = job->length;
  return 0;
}

int32_t augpkg_zlib_deflate_v1(const void* data, uint64_t data_length, int64_t level, uint8_t gzip, void** output,
                               uint64_t* output_length, aug_native_error_v1* error) {
  Job job = NewJob(data, data_length);
  int status = deflateInit2(&job.stream, (int)level, Z_DEFLATED, kLargestWindow + (gzip ? kWriteGzip : 0),
                            kDefaultMemoryLevel, Z_DEFAULT_STRATEGY);
  while (status == Z_OK) status = Advance(&job, deflate, Z_FINISH, UINT64_MAX);
  deflateEnd(&job.stream);
  return Finish(&job, status, NULL, output, output_length, error);
}

int32_t augpkg_zlib_inflate_v1(const void* data, uint64_t data_length, int64_t limit, void** output,
                               uint64_t* output_length, aug_native_error_v1* error) {
  Job job = NewJob(data, data_length);
  int status = inflateInit2(&job.stream, kLargestWindow + kDetectFormat);
  // One byte of room past the limit tells an output that just fits from one that does not.
  while (status == Z_OK && job.length <= (uint64_t)limit) {
    status = Advance(&job, inflate, Z_NO_FLUSH, (uint64_t)limit + 1);
  }
  const char* reason = job.stream.msg;
  if (job.length > (uint64_t)limit) {
    status = Z_BUF_ERROR;
    reason = "the output is larger than the limit";
  } else if (status == Z_BUF_ERROR) {
    reason = "the data is cut short";
  } else if (status == Z_STREAM_END && job.stream.avail_in + job.unoffered_input > 0) {
    status = Z_DATA_ERROR;
    reason = "more data follows the compressed stream";
  }
  inflateEnd(&job.stream);
  return Finish(&job, status, reason, output, output_length, error);
}

int64_t augpkg_zlib_crc32_v1(const void* data, uint64_t data_length) {
  return (int64_t)crc32_z(0, data, data_length);
}

int64_t augpkg_zlib_adler32_v1(const void* data, uint64_t data_length) {
  return (int64_t)adler32_z(1, data_length ? data : Z_NULL, data_length);
}

void augpkg_zlib_free_v1(void* buffer) {
  free(buffer);
}
