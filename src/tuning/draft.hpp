#pragma once

#include <string>
#include <vector>

#include "setup/source_options.hpp"

namespace hblank {

/// All that a set-up's file would say, for telling two apart.
using SetupWords = std::vector<std::string>;
SetupWords words_of(const SourceOptions& setup);

/// A set-up that is being changed, and the steps that led to it.
class Draft {
public:
    explicit Draft(const SourceOptions& start) : setup(start), steps_{start}, kept_(words_of(start)) {}

    /// Any number of changes to it count as one step.
    SourceOptions setup;

    bool in_step() const { return words_of(setup) != words_of(steps_[at_]); }
    void end_step();
    /// So many steps on, or back. Null if there is none.
    const SourceOptions* step(int by) const;
    void move(int by);

    bool is_changed() const { return steps_.size() > 1 || in_step(); }
    /// Whether it differs from how it began, or from what was last written.
    bool unsaved() const { return words_of(setup) != kept_; }
    void note_saved() { kept_ = words_of(setup); }

private:
    std::vector<SourceOptions> steps_;
    std::size_t at_ = 0;
    SetupWords kept_;
};

}  // namespace hblank
