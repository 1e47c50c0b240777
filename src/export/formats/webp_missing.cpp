#include "export/formats/webp.hpp"
#include "hblank/error.hpp"

namespace hblank {

namespace {

constexpr const char* webp_is_missing = "this hblank was built without libwebp; try .gif or .png";

}  // namespace

void check_webp(Size /*size*/, int /*count*/) { throw Error(webp_is_missing); }

Written write_webp(OutputFile& file, const Clip& /*clip*/) { file.fail(webp_is_missing); }

}  // namespace hblank
