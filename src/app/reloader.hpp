#pragma once

#include <chrono>
#include <future>
#include <stop_token>

#include "app/live_source.hpp"
#include "app/source.hpp"
#include "app/watcher.hpp"

namespace hblank {

/// Watches a source's files, and opens sources on another thread.
class Reloader : public LiveSource {
public:
    explicit Reloader(SourceOptions options) : first_(options), options_(std::move(options)) {}
    ~Reloader() override;

    /// The first console, on this thread.
    std::shared_ptr<Console> open_now();

    std::string name() const override;
    std::optional<Arrival> poll(Console& playing, int frame) override;
    bool busy() const override { return job_.has_value() || stale_; }
    void reload() override { stale_ = true; }
    void open(const std::string& source) override;
    void open_demo(int step) override;

private:
    struct Result {
        Arrival arrival;
        Paths files;
    };
    struct Job {
        SourceOptions options;
        bool is_reload = false;
        std::filesystem::file_time_type started;
        std::stop_source stop;
        std::future<Result> result;
    };

    static Result load(const SourceOptions& options, InputLog log, int frame, const std::stop_token& stop);
    void start(const SourceOptions& options, bool is_reload, const InputLog& log, int frame);
    Arrival finish();
    void look_at_files(Console& playing);

    SourceOptions first_;
    SourceOptions options_;
    Paths files_;
    std::size_t loader_files_ = 0;
    Watcher watcher_;
    std::chrono::steady_clock::time_point next_look_;
    bool stale_ = false;
    std::optional<Job> job_;
};

}  // namespace hblank
