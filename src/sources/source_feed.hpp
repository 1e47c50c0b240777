#pragma once

#include <string>

#include "setup/source_options.hpp"
#include "transport/feed.hpp"

namespace hblank {

/// A feed that can say how its last console was opened.
class SourceFeed : public Feed {
public:
    /// As they were given, and so not resolved.
    virtual const SourceOptions& options() const = 0;
    /// That file now says all that there is to say of what is playing, and takes the place of those options.
    virtual void follow(const std::string& setup_file) = 0;
};

}  // namespace hblank
