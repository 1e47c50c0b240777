#include "app/reloader.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "console/crash_report.hpp"
#include "roms/built_in.hpp"

namespace hblank {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace {

constexpr auto time_between_looks = 30ms;
constexpr auto patience_at_exit = 300ms;

fs::file_time_type file_time_now() { return fs::file_time_type::clock::now(); }

}  // namespace

Reloader::~Reloader() {
    if (!job_) return;
    job_->stop.request_stop();
    job_->result.wait_for(patience_at_exit);
}

std::shared_ptr<Console> Reloader::open_now() {
    const auto started = time_after_earlier_saves();
    std::shared_ptr<Console> console = open_source(options_, files_);
    watcher_.watch(files_, started);
    return console;
}

std::string Reloader::name() const {
    const Path path = fs::absolute(options_.source).lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

std::optional<LiveSource::Arrival> Reloader::poll(Console& playing, int frame) {
    look_at_files(playing);
    if (stale_ && (!job_ || job_->is_reload)) start(options_, true, playing.log(), frame);
    if (job_ && job_->result.wait_for(0s) == std::future_status::ready) return finish();
    return {};
}

void Reloader::open(const std::string& source) {
    if (source == first_.source) return start(first_, false, {}, 0);
    // The effects go on to the next picture or map. The other options were about the first source.
    SourceOptions options{.source = source, .in_window = true};
    const SourceKind kind = source_kind(source);
    if (kind == SourceKind::picture || kind == SourceKind::map) options.effects = first_.effects;
    start(options, false, {}, 0);
}

void Reloader::open_demo(int step) {
    // The user's own source is in the ring too, so that there is a way back to it.
    std::vector<std::string> ring;
    if (source_kind(first_.source) != SourceKind::built_in) ring.push_back(first_.source);
    for (const BuiltInRom& rom : built_in_roms()) ring.push_back(rom.name);
    const auto count = std::ssize(ring);
    const auto place = std::ranges::find(ring, job_ ? job_->options.source : options_.source) - ring.begin();
    open(ring[(place + step + count) % count]);
}

Reloader::Result Reloader::load(const SourceOptions& options, InputLog log, int frame, const std::stop_token& stop) {
    report_crashes();
    Result result;
    try {
        const std::shared_ptr<Console> console = open_source(options, result.files);
        console->replay(std::move(log));
        while (console->rom().frame() < frame && !stop.stop_requested()) console->seek(console->rom().frame() + 1);
        result.arrival.console = console;
    } catch (const std::exception& error) {
        result.arrival.error = error.what();
    }
    return result;
}

void Reloader::start(const SourceOptions& options, bool is_reload, const InputLog& log, int frame) {
    if (job_) job_->stop.request_stop();
    if (is_reload) stale_ = false;
    std::packaged_task task(load);
    job_ = Job{options, is_reload, file_time_now(), {}, task.get_future()};
    // Nothing waits for the thread, so a version that loops for ever holds up neither the next one nor the exit.
    std::thread(std::move(task), options, log, frame, job_->stop.get_token()).detach();
}

LiveSource::Arrival Reloader::finish() {
    Job job = *std::exchange(job_, {});
    Result result = job.result.get();
    result.arrival.is_reload = job.is_reload;
    if (result.arrival.console) {
        options_ = std::move(job.options);
        files_ = std::move(result.files);
        loader_files_ = 0;
        stale_ = false;
    } else if (job.is_reload) {
        // A load that failed may not have reached all the files.
        for (const Path& file : result.files) {
            if (std::ranges::count(files_, file) == 0) files_.push_back(file);
        }
    }
    watcher_.watch(files_, job.started);
    return std::move(result.arrival);
}

void Reloader::look_at_files(Console& playing) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return;
    next_look_ = now + time_between_looks;

    // A ROM may load more art as it plays.
    if (const auto& loaded = playing.rom().loader().files(); loaded.size() != loader_files_) {
        loader_files_ = loaded.size();
        files_.insert(files_.end(), loaded.begin(), loaded.end());
        watcher_.watch(files_, file_time_now());
    }
    if (watcher_.changed()) stale_ = true;
}

}  // namespace hblank
