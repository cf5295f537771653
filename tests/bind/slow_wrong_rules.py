"""More rules that say something untrue of the library of test_wrong_rules.py."""

from tests.bind import test_wrong_rules


class MoreWrongRules(test_wrong_rules.ShelfTest):
    def test_each_mistake_is_caught(self):
        self.catches({
            "a short size": ('size = "4"', 'size = "3"', "overread", "key_sum", "input `key` has 3 bytes"),
            "a free of what the library keeps": ('result = { is = "text" }', 'result = { is = "text", free = "free" }',
                                                 "allocator-mismatch", "shelf_kind", "not from the heap"),
            "a free of the wrong output": ("free(*tail)", "free(*head)", "double-release", "cut", "first freed"),
            "a second release that is not listed": (', "shelf_smash"', "", "double-release", "", "the `shelf` was already freed"),
            "a handle that is not stable": ("borrowed = true", "borrowed = true, stable = true", "freed-resource", "jar_weight", "the `jar`"),
            "a handle that is not ours": ("borrowed = true", "owned = true", "freed-resource", "jar_weight", "the `jar`"),
            "a handle that is ours": ("owned = true", "borrowed = true", "leak", "shelf_open", "16 bytes in 1 block"),
        })
