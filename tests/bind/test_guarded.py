"""`bind test` sees several outputs, lent lists, and what an adapter shows it through aug_buffer.h and aug_handle.h."""

from pathlib import Path

from tests.bind.headers import report_of
from tests.native.second_profile import BindingTest, descriptor, record, status, view

GUARDED = Path(__file__).parent / "guarded"
BOX = view("resource", resource="api.Box")
ABI = descriptor([status("twice", record("Pair", first=view("utf8", release="t_free"), second="utf8"), text="utf8",
                         counts=view("i64-list", ownership="borrow")),
                  status("box", BOX), status("shake", "void", box=view(BOX, ownership="borrow"))],
                 [{"module": "api", "name": "Box", "release": "t_drop", "handle": "char"}])

FAULTS = [
    ("OVERRUN", "overrun", "t_twice", "the output has 5 bytes"),
    ("OVERRUN_IN_PADDING", "overrun", "t_twice", "the aligned room has 12 bytes"),
    ("LIST_OVERRUN", "overrun", "t_twice", "input `counts` has 16 bytes"),
    ("PAST_THE_NUL", "overread", "t_twice", "input `text` has 6 bytes"),
    ("KEPT_BUFFER", "retained-input", "t_twice", "the copy was used in a later call of `t_shake`"),
    ("BUFFER_LEAK", "leak", "t_twice", "5 bytes in 1 block; `t_free` took the result"),
    ("BUFFER_TO_FREE", "allocator-mismatch", "t_free", "`free` was given memory from `aug_buffer_new`"),
    ("FIRST_LENGTH", "result-length", "t_twice", "the length of `first` of the result is 6, and there is room for 5"),
    ("SECOND_LENGTH", "result-length", "t_twice", "the length of `second` of the result is 7"),
    ("SECOND_IN_SCRATCH", "dangling-output", "t_twice", "into the copy, which is gone"),
    ("UNWRITTEN_MESSAGE", "error-record", "t_twice", "not UTF-8 at byte 0"),
    ("NO_RECORD", "handle-record", "t_box", ""),
    ("OWNED_TWICE", "owned-twice", "t_box", "another handle owns this `Box`"),
    ("ENDED_EARLY", "freed-resource", "t_shake", "the `Box` was already freed in `t_shake`"),
    ("ENDED_LAST", "double-release", "t_drop", "the `Box` was already freed in `t_shake`"),
]


class Guarded(BindingTest):
    def test_a_sound_adapter_passes(self):
        report = report_of(self.box, self.binding(GUARDED, ABI), "test")
        self.assertEqual((report["findings"], report["checked"]), ([], ["the calls of 5 of 5 symbols"]))

    def test_each_fault_is_named(self):
        for fault, rule, symbol, words in FAULTS:
            with self.subTest(fault):
                [finding] = report_of(self.box, self.binding(GUARDED, ABI, f"-DFAULT_{fault}"), "test")["findings"]
                self.assertEqual((finding["rule"], finding["subject"]), (rule, symbol))
                self.assertIn(words, "".join(finding["details"]))
