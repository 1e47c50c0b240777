#pragma once

#include <filesystem>
#include <string>

#include "base/canvas.hpp"

/// A test program that uses these links `test_pictures`.
namespace hblank::test {

Canvas read_png(const std::filesystem::path& path);

/// How many pixels differ by more than the tolerance in some channel; all of them if the sizes differ.
/// Clear pixels are equal whatever their colour.
int count_differences(Picture a, Picture b, int tolerance = 0);

/// Fails the test unless the pictures are equal, and then leaves NAME.actual.png, NAME.expected.png and
/// NAME.difference.png in the build's folder `failed-pictures`.
void check_picture(Picture actual, Picture expected, const std::string& name, int tolerance = 0);

/// check_picture() against tests/golden/NAME.png. With HBLANK_REMAKE_GOLDENS=1 in the environment it writes
/// that file instead, if it differs.
void check_golden(Picture actual, const std::string& name);

}  // namespace hblank::test
