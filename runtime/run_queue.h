// The order in which tasks take turns.
//
// The language has one first-in, first-out queue, in which a waiting task keeps going round: it is passed over, and
// runs at its first turn after the wait is over. Really passing over a thousand waiting tasks would slow every turn of
// the one that works. So the queue is a ring of all tasks, with a second ring through those that are ready:
//
//   all     front - A - b - c - D - front       `b` and `c` wait
//   ready   front - A --------- D - front
//
// To give D its turn after A, the front moves to D's place. That sends `b` and `c` to the back in one step.
#pragma once

namespace august::runtime {

struct Place;
struct Task;

struct Links {
  Place* before;
  Place* after;
};

/// The part of a task by which it stands in the queue.
struct Place {
  Links all;
  /// Null unless it is queued and ready.
  Links ready;
  Task* task;
};

class RunQueue {
 public:
  void Initialize() { front_ = {{&front_, &front_}, {&front_, &front_}}; }

  /// Adds a task at the back.
  void Push(Place* place, bool is_ready) {
    InsertBefore(&Place::all, &front_, place);
    if (is_ready) InsertBefore(&Place::ready, &front_, place);
  }

  /// Removes the first task that is ready, or gives null.
  Task* Pop() {
    Place* place = front_.ready.after;
    if (place == &front_) return nullptr;

    Remove(&Place::all, &front_);
    InsertBefore(&Place::all, place, &front_);
    Remove(&Place::all, place);
    Remove(&Place::ready, place);
    return place->task;
  }

  /// Makes a queued task that was waiting ready, where it stands.
  static void Wake(Place* place) {
    // The task that wakes another is usually next to it, on one side or the other.
    for (Place *before = place, *after = place;;) {
      before = before->all.before;
      after = after->all.after;
      if (after->ready.after != nullptr) return InsertBefore(&Place::ready, after, place);
      if (before->ready.after != nullptr) return InsertBefore(&Place::ready, before->ready.after, place);
    }
  }

 private:
  using Ring = Links Place::*;

  static void InsertBefore(Ring ring, Place* next, Place* place) {
    Place* previous = (next->*ring).before;
    place->*ring = {previous, next};
    (previous->*ring).after = place;
    (next->*ring).before = place;
  }

  static void Remove(Ring ring, Place* place) {
    const Links links = place->*ring;
    (links.before->*ring).after = links.after;
    (links.after->*ring).before = links.before;
    place->*ring = {};
  }

  /// Stands for no task.
  Place front_;
};

}  // namespace august::runtime
