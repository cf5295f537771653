// Start-up and shut-down, `print` and the command line.

#include "runtime/collections.h"
#include "runtime/faults.h"
#include "runtime/float_mode.h"
#include "runtime/system.h"
#include "runtime/text.h"

namespace august::runtime {

Process process;

namespace {

void ReportUncaught(Ref error) {
  Writer report;
  report << "Uncaught " << error->type->name << "\n";
  if (error->type == &kErrorClasses[static_cast<int>(Builtin::kNativeContractError)]) {
    if (Ref detail = static_cast<BuiltinError*>(error)->detail) report << "  " << ViewOf(detail) << "\n";
  }
  if (error->type == &kErrorClasses[static_cast<int>(Builtin::kFileError)]) {
    const auto* failure = static_cast<FileError*>(error);
    if (ViewOf(failure->reason).size != 0)
      report << "  " << ViewOf(failure->path) << ": " << ViewOf(failure->reason) << "\n";
  }
  if ((error->type->flags & kHasTrailer) != 0 && TrailerOf(error).site != nullptr) {
    report << "  thrown at " << TrailerOf(error).site << "\n";
  }
  WriteToStandardError(report.view());
}

int Conclude(Context* context, int status) {
  ShutDown(context);
  if (process.stop_workers != nullptr) process.stop_workers();
  if (fflush(StandardOutput()) != 0) Fatal("cannot write to standard output");

  if (status != 0) return status;
  if (process.must_assert) WriteToStandardError("the test asserted nothing\n");
  return process.must_assert || process.assertion_failed ? 1 : 0;
}

bool IsEnabled(const char* variable) {
  const char* value = getenv(variable);
  return value != nullptr && View(value) != "" && View(value) != "0";
}

}  // namespace

void WriteToStandardError(View text) {
  while (text.size != 0) {
    const long written = write(2, text.data, text.size);
    if (written <= 0) return;
    text = text.From(written);
  }
}

// It allocates nothing, and runs no exit handlers, which other threads could be racing with.
void Fatal(View reason) {
  fflush(StandardOutput());
  WriteToStandardError("AugScript runtime error: ");
  WriteToStandardError(reason);
  WriteToStandardError("\n");
  _exit(1);
}

Context* NewContext() {
  auto* context = NewZeroed<Context>();
  context->heap.Initialize(process.stress);
  context->queue.Initialize();
  context->task = &context->root;
  context->root.turn_left = kEndlessTurn;
  return context;
}

void ShutDown(Context* context) {
  context->error = nullptr;
  while (context->root.open_scope != nullptr) process.abort_scope(context);
  context->callbacks != nullptr ? context->callbacks->shut_down(context) : DropEverything(context);
}

void FreeContext(Context* context) {
  if (!context->spare_fibers.empty()) process.free_fibers(context);
  context->heap.Free();
  context->spare_fibers.Free();
  context->globals.Free();
  context->droppable.Free();
  context->doomed.Free();
  context->mark_stack.Free();
  free(context);
}

// Through C's own stream, so that what native code prints stays in order with it.
void AugPrint(Context*, Ref boxed) {
  if (!PrintLine(StandardOutput(), boxed)) Fatal("cannot write to standard output");
}

Ref AugArguments(Context* context) {
  Poll(context);
  List* list = NewList(context, Type::kRef);
  for (int index = 1; index < process.argument_count; ++index) {
    Append(context, list, NewText(context, process.arguments[index]));
  }
  return list;
}

void AugExit(Context* context, Int status) {
  exit(Conclude(context, status >= 0 && status <= 255 ? static_cast<int>(status) : 1));
}

/// Runs the program and returns its exit status.
extern "C" [[gnu::visibility("default")]] int aug_entry(int argc, char** argv) {
  process = {.argument_count = argc,
             .arguments = argv,
             .stress = IsEnabled("AUG_GC_STRESS"),
             .trace_drops = getenv("AUG_TRACE_DROPS") != nullptr};

  // The libraries have loaded by now, and had their say.
  const FaultStack fault_stack;
  WatchFaults();
  ResetFloatMode();

  Context* context = NewContext();
  AugMain(context);
  if (context->error != nullptr) ReportUncaught(context->error);
  const int status = Conclude(context, context->error != nullptr ? 1 : 0);
  FreeContext(context);
  return status;
}

/// For adapters: whether the task or worker that is calling them has been cancelled.
extern "C" [[gnu::visibility("default")]] unsigned char aug_native_cancelled_v1() {
  return process.is_cancelled != nullptr && process.is_cancelled() ? 1 : 0;
}

}  // namespace august::runtime
