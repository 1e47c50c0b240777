#pragma once

#include <chrono>
#include <map>
#include <memory>

#include "sources/source.hpp"
#include "sources/source_feed.hpp"
#include "sources/watcher.hpp"

namespace hblank {

/// Watches a source's files, and opens sources on another thread.
class Reloader : public SourceFeed {
public:
    explicit Reloader(SourceOptions options);
    ~Reloader() override;

    /// The first console, on this thread.
    std::shared_ptr<Console> open_now();

    const SourceOptions& options() const override { return options_; }
    void follow(const std::string& setup_file) override;

    std::string name() const override;
    std::optional<Arrival> poll(Console& playing, int frame) override;
    bool busy() const override { return job_ != nullptr || stale_; }
    void reload() override { stale_ = true; }
    void open(const std::string& source) override;
    void open_demo(int step) override;

private:
    struct Job;

    void start(const SourceOptions& options, bool is_reload, InputLog log, int frame);
    Arrival finish(Console& playing);
    void look_at_files(Console& playing);

    SourceOptions first_;
    SourceOptions options_;
    std::string dropped_;  ///< The last file to be dropped on the window and then left.
    Path module_;          ///< Of the version that is playing, if it is C++.
    Paths files_;
    std::size_t loader_files_ = 0;
    std::map<std::string, InputLog> tuned_;  ///< By source: what brings back the sliders of one that was left.
    Watcher watcher_;
    std::chrono::steady_clock::time_point next_look_;
    bool stale_ = false;
    std::shared_ptr<Job> job_;
};

}  // namespace hblank
