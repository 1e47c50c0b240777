#include "export/gif/quantizer.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace hblank {

namespace {

/// How much the eye minds an error in red, green and blue.
constexpr std::array<int, 3> importance{3, 4, 2};

int distance(Color a, Color b) {
    const auto square = [](int value) { return value * value; };
    return importance[0] * square(a.r - b.r) + importance[1] * square(a.g - b.g) + importance[2] * square(a.b - b.b);
}

struct Sample {
    std::array<float, 3> channels;
    float weight;
};

/// Some samples that will become one colour.
struct Cluster {
    explicit Cluster(std::span<Sample> members) : samples(members) {
        double weight = 0;
        std::array<double, 3> squares{};
        for (const Sample& sample : samples) {
            weight += sample.weight;
            for (int c = 0; c < 3; ++c) {
                const double weighted = static_cast<double>(sample.weight) * sample.channels[c];
                mean[c] += weighted;
                squares[c] += weighted * sample.channels[c];
            }
        }
        for (int c = 0; c < 3; ++c) {
            mean[c] /= weight;
            const double spread = (squares[c] - weight * mean[c] * mean[c]) * importance[c];
            if (samples.size() > 1 && spread > widest_spread) {
                widest_spread = spread;
                widest = c;
            }
        }
    }

    Color color() const {
        const auto channel = [this](int c) { return static_cast<int>(std::lround(mean[c])); };
        return rgb(channel(0), channel(1), channel(2));
    }

    std::span<Sample> samples;
    std::array<double, 3> mean = {};
    int widest = 0;            ///< The channel that varies most,
    double widest_spread = 0;  ///< and its sum of squared errors. 0 if the cluster cannot be split.
};

/// Cuts the cluster with the largest error at its mean, again and again.
std::vector<Cluster> split(std::span<Sample> samples, int count) {
    std::vector<Cluster> clusters{Cluster(samples)};
    while (std::ssize(clusters) < count) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::widest_spread);
        if (worst.widest_spread == 0) break;
        const std::span<Sample> all = worst.samples;
        const auto is_low = [&](const Sample& sample) {
            return sample.channels[worst.widest] < worst.mean[worst.widest];
        };
        const std::ptrdiff_t low = std::partition(all.begin(), all.end(), is_low) - all.begin();
        const std::ptrdiff_t cut = std::clamp<std::ptrdiff_t>(low, 1, std::ssize(all) - 1);
        worst = Cluster(all.first(cut));
        clusters.emplace_back(all.subspan(cut));
    }
    return clusters;
}

}  // namespace

void Histogram::add(Picture picture) {
    for (int y = 0; y < picture.size.height; ++y) {
        for (const Color color : picture.row(y)) {
            if (!is_solid(color)) continue;
            Bin& bin = bins_[color_bin(color)];
            bin = {bin.count + 1, {bin.sum[0] + color.r, bin.sum[1] + color.g, bin.sum[2] + color.b}};
        }
    }
}

std::vector<Color> Histogram::best_colors(int count) const {
    std::vector<Sample> samples;
    for (const Bin& bin : bins_) {
        if (bin.count == 0) continue;
        const auto weight = static_cast<float>(bin.count);
        const auto mean = [&](int c) { return static_cast<float>(bin.sum[c]) / weight; };
        samples.push_back({{mean(0), mean(1), mean(2)}, weight});
    }
    if (samples.empty()) return {black};
    std::vector<Color> colors;
    for (const Cluster& cluster : split(samples, count)) colors.push_back(cluster.color());
    return colors;
}

NearestColor::NearestColor(std::vector<Color> colors) : colors_(std::move(colors)) {
    std::ranges::sort(colors_, {}, [](Color color) { return color.g << 16 | color.r << 8 | color.b; });
}

int NearestColor::search(Color color) const {
    const int count = static_cast<int>(colors_.size());
    const int middle = static_cast<int>(std::ranges::lower_bound(colors_, color.g, {}, &Color::g) - colors_.begin());
    int best = 0;
    int least = INT_MAX;
    // Outwards from the same green, until green alone is further off than the best so far.
    for (const int step : {1, -1}) {
        for (int i = step > 0 ? middle : middle - 1; i >= 0 && i < count; i += step) {
            const int green = colors_[i].g - color.g;
            if (importance[1] * green * green >= least) break;
            if (const int off = distance(colors_[i], color); off < least) {
                least = off;
                best = i;
            }
        }
    }
    return best;
}

double NearestColor::error(Picture picture) {
    constexpr int stride = 3;
    double sum = 0;
    int count = 0;
    for (int y = 0; y < picture.size.height; y += stride) {
        for (int x = 0; x < picture.size.width; x += stride) {
            const Color color = picture.at(x, y);
            if (!is_solid(color)) continue;
            sum += distance(color, colors_[index(color)]);
            ++count;
        }
    }
    return sum / std::max(count, 1);
}

}  // namespace hblank
