// The functions of the C library that the runtime calls; library/posix.h has more. The runtime includes no system
// header, so that it builds for any target with no SDK. What differs between systems is in system.h.
#pragma once

namespace august::runtime {

using Size = __SIZE_TYPE__;
using ThreadHandle = void*;
/// Wide enough for a `pthread_key_t` anywhere; zero it first. Our targets are little-endian.
using ThreadKey = unsigned long;
struct Stream;

/// Room for a mutex, a condition variable or thread attributes.
struct alignas(16) Opaque {
  char bytes[64];
};

extern "C" {
void* malloc(Size size);
void* calloc(Size count, Size size);
void* realloc(void* memory, Size size);
int posix_memalign(void** memory, Size alignment, Size size);
void free(void* memory);

void* memchr(const void* memory, int byte, Size size);
int memcmp(const void* left, const void* right, Size size);
void* memcpy(void* to, const void* from, Size size);
void* memmem(const void* haystack, Size haystack_size, const void* needle, Size needle_size);
void* memmove(void* to, const void* from, Size size);
void* memset(void* memory, int byte, Size size);
int strcmp(const char* left, const char* right);
Size strlen(const char* text);
double strtod(const char* text, char** end);
int snprintf(char* buffer, Size size, const char* format, ...);

Stream* fopen(const char* path, const char* mode);
Size fread(void* buffer, Size size, Size count, Stream* stream);
Size fwrite(const void* buffer, Size size, Size count, Stream* stream);
int ferror(Stream* stream);
int fflush(Stream* stream);
int fclose(Stream* stream);
void flockfile(Stream* stream);
void funlockfile(Stream* stream);
long write(int descriptor, const void* buffer, Size size);
int dup(int descriptor);
int close(int descriptor);

char* getenv(const char* name);
long sysconf(int name);
[[noreturn]] void exit(int status);
[[noreturn]] void _exit(int status);
[[noreturn]] void abort();

void* mmap(void* address, Size size, int protection, int flags, int descriptor, long offset);
int mprotect(void* address, Size size, int protection);
int munmap(void* address, Size size);
int sigaction(int signal, const void* action, void* previous);
int sigaltstack(const void* stack, void* previous);
int sigpending(void* set);
int raise(int signal);

int pthread_attr_init(Opaque* attributes);
int pthread_attr_setstacksize(Opaque* attributes, Size size);
int pthread_attr_setguardsize(Opaque* attributes, Size size);
int pthread_attr_destroy(Opaque* attributes);
int pthread_create(ThreadHandle* thread, const Opaque* attributes, void* (*run)(void*), void* argument);
int pthread_join(ThreadHandle thread, void** result);
int pthread_key_create(ThreadKey* key, void (*destroy)(void*));
void* pthread_getspecific(ThreadKey key);
int pthread_setspecific(ThreadKey key, const void* value);
int pthread_mutex_init(Opaque* mutex, const void* attributes);
int pthread_mutex_lock(Opaque* mutex);
int pthread_mutex_unlock(Opaque* mutex);
int pthread_cond_init(Opaque* condition, const void* attributes);
int pthread_cond_wait(Opaque* condition, Opaque* mutex);
int pthread_cond_signal(Opaque* condition);
int pthread_cond_broadcast(Opaque* condition);
}

}  // namespace august::runtime
