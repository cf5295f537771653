extern "C" int aug_entry(int argc, char** argv);

// Debuggers end a backtrace at this frame, so it must stay on the stack.
[[clang::disable_tail_calls]] int main(int argc, char** argv) {
  return aug_entry(argc, argv);
}
