#include "window/note_text.hpp"

#include <doctest/doctest.h>

using namespace hblank;

TEST_CASE("a compile error is shown without folders or excerpts") {
    CHECK(abridged("/a b/c.cpp:3:1: error: ‘x/y’\n    3 | x/y\n      | ^\ndone") == "c.cpp:3:1: error: 'x/y'\ndone");
}

TEST_CASE("text is folded at spaces, or else anywhere, and cut to the rows") {
    using Rows = std::vector<std::string>;
    CHECK(fold_into_rows("one two three\n\nabcdefghijkl", 8, 9) == Rows{"one two", "three", "", "abcdefgh", "ijkl"});
    CHECK(fold_into_rows("one two three\nfour", 8, 1) == Rows{"one two"});
}
