#pragma once

#include <algorithm>
#include <vector>

namespace hblank::bake {

/// One value for each line of each frame, kept as its changes. A place, `at`, is frame * lines + line, from 0.
class Series {
public:
    struct Step {
        int at = 0;
        int value = 0;

        friend bool operator==(Step, Step) = default;
    };

    Series() = default;
    explicit Series(int value) : steps_{{0, value}} {}

    /// From that place on; places must rise. The first value also holds for all that is before it.
    void set(int at, int value) {
        if (!steps_.empty() && steps_.back().at == at) steps_.pop_back();
        if (steps_.empty()) at = 0;
        if (steps_.empty() || steps_.back().value != value) steps_.push_back({at, value});
    }

    int operator[](int at) const {
        const auto next = std::partition_point(steps_.begin(), steps_.end(), [at](Step step) { return step.at <= at; });
        return next == steps_.begin() ? 0 : (next - 1)->value;
    }

    const std::vector<Step>& steps() const { return steps_; }
    bool constant() const { return steps_.size() <= 1; }
    bool always(int value) const { return constant() && (*this)[0] == value; }
    /// The first place with another value than that one, or -1.
    int first_other_than(int value) const {
        for (const Step step : steps_) {
            if (step.value != value) return step.at;
        }
        return -1;
    }
    /// The first place where it changes between two lines of one frame, or -1.
    int first_in_mid_frame(int lines) const {
        for (const Step step : steps_) {
            if (step.at % lines != 0) return step.at;
        }
        return -1;
    }

    template <class Change>
    Series mapped(Change change) const {
        Series result;
        for (const Step step : steps_) result.set(step.at, change(step.value));
        return result;
    }

    friend bool operator==(const Series&, const Series&) = default;

private:
    std::vector<Step> steps_;
};

}  // namespace hblank::bake
