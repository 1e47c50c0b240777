#include "tuning/draft.hpp"

#include "setup/option_table.hpp"

namespace hblank {

SetupWords words_of(const SourceOptions& setup) {
    SetupWords words = setup.sources();
    for (const SetupOption& option : setup_options()) {
        for (const std::string& value : option.write(setup)) words.push_back("--" + option.name + " " + value);
    }
    return words;
}

void Draft::end_step() {
    if (!in_step()) return;
    steps_.resize(++at_);
    steps_.push_back(setup);
}

const SourceOptions* Draft::step(int by) const {
    const std::ptrdiff_t place = static_cast<std::ptrdiff_t>(at_) + by;
    return place >= 0 && place < std::ssize(steps_) ? &steps_[place] : nullptr;
}

void Draft::move(int by) {
    at_ += by;
    setup = steps_.at(at_);
}

}  // namespace hblank
