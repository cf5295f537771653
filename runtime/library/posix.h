// What the library asks of the operating system. Like libc.h, it stands in for the system's headers. What differs
// between systems is in posix_linux.cpp and posix_macos.cpp.
#pragma once

#include "runtime/layout.h"
#include "runtime/libc.h"

namespace august::runtime {

struct Folder;

struct Time {
  Int milliseconds() const { return seconds * 1000 + nanoseconds / 1'000'000; }

  long seconds;
  long nanoseconds;
};

// These have one value on all our targets.
inline constexpr int kWriteOnly = 1;
inline constexpr int kReadAndWrite = 2;
inline constexpr int kNoSuchFile = 2;
inline constexpr int kInterrupted = 4;
inline constexpr int kNotAFolder = 20;
inline constexpr int kIsAFolder = 21;
inline constexpr int kWallClock = 0;

struct FileFacts {
  bool is_regular() const { return mode >> 12 == 8; }
  bool is_folder() const { return mode >> 12 == 4; }

  Int mode;
  Int size;
  Time modified;
};

extern "C" {
void clearerr(Stream* stream);
int feof(Stream* stream);
long getline(char** line, Size* capacity, Stream* stream);
char* strerror(int error);

int open(const char* path, int flags, ...);
long pread(int descriptor, void* buffer, Size size, long offset);
long pwrite(int descriptor, const void* buffer, Size size, long offset);
int ftruncate(int descriptor, long size);

char* realpath(const char* path, char* resolved);
int remove(const char* path);
int rename(const char* path, const char* target);
int mkdir(const char* path, unsigned mode);
int chmod(const char* path, unsigned mode);
Folder* opendir(const char* path);
void* readdir(Folder* folder);
int closedir(Folder* folder);
void qsort(void* items, Size count, Size size, int (*compare)(const void*, const void*));

int clock_gettime(int clock, Time* time);
int nanosleep(const Time* time, Time* left);
int getentropy(void* buffer, Size size);
}

/// `errno`.
int& LastError();
/// Standard input, output or error, by its number.
Stream* StandardStream(Int number);
/// Sets LastError if it fails.
bool ReadFileFacts(const char* path, bool follow_links, FileFacts& facts);
/// Of what `readdir` gave.
const char* NameOfEntry(const void* entry);
/// The clock that never goes back.
int SteadyClock();

}  // namespace august::runtime
