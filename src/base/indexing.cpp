#include "base/indexing.hpp"

#include <bit>
#include <cstdint>
#include <unordered_map>
#include <utility>

namespace hblank {
namespace {

/// Numbers colours as they come. All clear ones count as one.
class ColorNumbers {
public:
    explicit ColorNumbers(const std::vector<Color>& first) : palette(first) {
        for (int i = 0; i < std::ssize(first); ++i) numbers_.try_emplace(key_of(first[i]), i);
    }

    int number_of(Color color) {
        const auto [entry, added] = numbers_.try_emplace(key_of(color), static_cast<int>(palette.size()));
        if (added) palette.push_back(color.a == 0 ? transparent : color);
        return entry->second;
    }

    std::vector<Color> palette;

private:
    static std::uint32_t key_of(Color color) { return color.a == 0 ? 0 : std::bit_cast<std::uint32_t>(color); }

    std::unordered_map<std::uint32_t, int> numbers_;
};

}  // namespace

bool index_together(const std::vector<Image*>& images, const std::vector<Color>& entries) {
    ColorNumbers numbers(entries);
    std::vector<Image> indexed;
    for (const Image* image : images) {
        std::vector<std::uint8_t>& indices = indexed.emplace_back(Image{image->size}).indices;
        indices.resize(image->indexed() ? image->indices.size() : image->colors.size());
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const int number =
                numbers.number_of(image->indexed() ? image->palette[image->indices[i]] : image->colors[i]);
            if (number > UINT8_MAX) return false;
            indices[i] = static_cast<std::uint8_t>(number);
        }
    }
    for (std::size_t i = 0; i < images.size(); ++i) {
        *images[i] = std::move(indexed[i]);
        images[i]->palette = numbers.palette;
    }
    return true;
}

}  // namespace hblank
