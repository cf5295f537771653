// What glibc leaves out of its shared library, because it must know which module calls it. Static adapters use these.
// They are weak so that a link through a C compiler, which brings its own, still works.

#define AUG_PER_MODULE __attribute__((weak, visibility("hidden")))

using Hook = void (*)();

extern "C" {

AUG_PER_MODULE void* __dso_handle = static_cast<void*>(&__dso_handle);

int __cxa_atexit(Hook hook, void* argument, void* module);
int __cxa_at_quick_exit(Hook hook, void* module);
int __register_atfork(Hook prepare, Hook parent, Hook child, void* module);

AUG_PER_MODULE int atexit(Hook hook) {
  return __cxa_atexit(hook, nullptr, __dso_handle);
}

AUG_PER_MODULE int at_quick_exit(Hook hook) {
  return __cxa_at_quick_exit(hook, __dso_handle);
}

AUG_PER_MODULE int pthread_atfork(Hook prepare, Hook parent, Hook child) {
  return __register_atfork(prepare, parent, child, __dso_handle);
}
}
