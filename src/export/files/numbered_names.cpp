#include "export/files/numbered_names.hpp"

#include <algorithm>
#include <cctype>

namespace hblank {

NumberedNames::NumberedNames(const std::filesystem::path& pattern)
    : folder_(pattern.parent_path()), before_(pattern.stem().string() + "_"), after_(pattern.extension().string()) {
    const std::string name = pattern.filename().string();
    for (std::size_t digits = 1; digits <= 9 && !asked_for_; ++digits) {
        const std::string place = digits == 1 ? "%d" : "%0" + std::to_string(digits) + "d";
        const std::size_t at = name.rfind(place);
        // "100%done.png" is a plain name.
        if (at == std::string::npos || std::isalpha(static_cast<unsigned char>(name[at + place.size()])) != 0) continue;
        before_ = name.substr(0, at);
        after_ = name.substr(at + place.size());
        digits_ = digits;
        asked_for_ = true;
    }
}

std::filesystem::path NumberedNames::operator[](int number) const {
    const std::string text = std::to_string(number);
    return folder_ / (before_ + std::string(digits_ - std::min(digits_, text.size()), '0') + text + after_);
}

}  // namespace hblank
