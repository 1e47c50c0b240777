#include "export/formats/webp.hpp"
#include "hblank/error.hpp"

namespace hblank {

void write_webp(const std::filesystem::path& path, const Clip& /*clip*/) {
    throw Error("cannot write " + path.string() + ": this hblank was built without libwebp; try .gif or .png");
}

}  // namespace hblank
