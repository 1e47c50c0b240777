#include "hblank/image.hpp"

#include "base/arithmetic.hpp"
#include "hblank/error.hpp"

namespace hblank {

void detail::fail_pixel(int x, int y, Size size) {
    throw Error("there is no pixel " + std::to_string(x) + "," + std::to_string(y) + " in a picture of " +
                to_text(size));
}

}  // namespace hblank
