#include "sources/reloader.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

#include "assets/file_log.hpp"
#include "console/crashes.hpp"
#include "console/recording.hpp"
#include "console/saves.hpp"
#include "lua/rom.hpp"
#include "platform/paths.hpp"
#include "roms/built_in.hpp"
#include "sources/cpp/trial.hpp"
#include "sources/setup_file.hpp"

namespace hblank {

using namespace std::chrono_literals;

namespace {

constexpr auto time_between_looks = 15ms;
constexpr int most_milliseconds_at_exit = 300;

/// The last value of each slider, as if it had been set before the first frame.
InputLog sliders_of(const InputLog& log) {
    std::map<std::string, std::string> values;
    for (const Tuning& tuning : log.tunings) values[tuning.setting.name] = tuning.setting.value;
    InputLog sliders;
    for (const auto& [name, value] : values) sliders.tunings.push_back({0, 0, {name, value}});
    return sliders;
}

/// A user's games are told apart by where they lie, since many have one name.
void take_saves(SourceOptions& options) {
    std::error_code unreadable;
    const Path path = fs::weakly_canonical(fs::absolute(assets::locate(options.source)), unreadable);
    const bool is_built_in = source_kind(options.source) == SourceKind::built_in;
    options.saved_as = is_built_in ? options.source : (path.has_filename() ? path : path.parent_path()).string();
    if (source_kind(options.source) == SourceKind::script) options.saved_as = lua::main_script_of(path).string();
    options.saved = read_saves(options.saved_as);
}

bool is_installed(const std::string& path) { return path.starts_with(platform::assets_folder().string()); }

/// hblank's own art must not stand in for a file of the user's that has gone.
void check_no_file_is_gone(Rom& old, Rom& fresh) {
    for (const auto& [name, path] : fresh.loader().found()) {
        const auto before = old.loader().found().find(name);
        if (before == old.loader().found().end() || is_installed(before->second) || !is_installed(path)) continue;
        throw Error(before->second + ": the file is gone. To use hblank's own " + name + ", start again");
    }
}

}  // namespace

/// One opening of a source. Its thread shares it, and owns all that comes after `done` until that is set.
struct Reloader::Job {
    SourceOptions options;
    bool is_reload = false;
    fs::file_time_type started = fs::file_time_type::clock::now();
    platform::Cancel cancel = false;
    std::mutex warning_mutex;
    std::string warning;

    std::atomic<bool> done = false;
    Path module;
    Paths files;
    Arrival arrival;

    void run(InputLog log, int frame) {
        const auto warn = [this](const std::string& text) {
            const std::scoped_lock lock(warning_mutex);
            warning = options.source + ": " + text;
        };
        const auto vet = [&](const Path& built, const RomContext& context) {
            if (built != std::exchange(module, built)) try_module(built, context, log, frame, cancel, warn);
        };
        try {
            if (!is_reload) take_saves(options);
            log.saved = options.saved;
            outlive_crash([&] {
                const std::shared_ptr<Console> console = open_source(options, files, {cancel, vet});
                console->replay(log);
                while (console->rom().frame() < frame && !cancel) console->seek(console->rom().frame() + 1);
                arrival.console = console;
            });
        } catch (const std::exception& error) {
            arrival.error = error.what();
        }
        done = true;
    }
};

Reloader::Reloader(SourceOptions options) : first_(options), options_(std::move(options)) {}

Reloader::~Reloader() {
    if (!job_) return;
    job_->cancel = true;
    for (int waited = 0; !job_->done && waited < most_milliseconds_at_exit; ++waited) std::this_thread::sleep_for(1ms);
}

std::shared_ptr<Console> Reloader::open_now() {
    const auto started = time_after_earlier_saves();
    const auto note_module = [this](const Path& built, const RomContext&) { module_ = built; };
    // A reload takes its input from the run so far, and not from the file again.
    const std::optional<InputLog> replay = read_any_recording(resolved(options_).replay);
    options_.takes_replay = first_.takes_replay = false;
    replay ? void(options_.saved = replay->saved) : take_saves(options_);
    std::shared_ptr<Console> console = open_source(options_, files_, {.vet = note_module});
    if (replay) console->replay(*replay);
    watcher_.watch(files_, started);
    return console;
}

void Reloader::follow(const std::string& setup_file) {
    const SourceOptions options{.source = setup_file, .in_window = true, .takes_replay = false, .save = options_.save};
    if (options_.source == first_.source) first_ = options;
    options_ = options;
    stale_ = true;
}

std::string Reloader::name() const {
    const Path path = fs::absolute(options_.source).lexically_normal();
    return (path.has_filename() ? path : path.parent_path()).filename().string();
}

std::optional<Feed::Arrival> Reloader::poll(Console& playing, int frame) {
    look_at_files(playing);
    if (stale_ && (!job_ || job_->is_reload)) start(options_, true, playing.log(), frame);
    if (!job_) return {};
    if (job_->done) return finish(playing);
    const std::scoped_lock lock(job_->warning_mutex);
    if (job_->warning.empty()) return {};
    return Arrival{nullptr, std::exchange(job_->warning, {}), job_->is_reload};
}

void Reloader::open(const std::string& source) {
    // The effects go on to the next picture or map. The other options were about the first source.
    SourceOptions options{.source = source, .in_window = true};
    const FileKind kind = file_kind(source);
    if (kind == FileKind::picture || kind == FileKind::map) options.effects = first_.effects;
    start(source == first_.source ? first_ : options, false, tuned_[source], 0);
}

void Reloader::open_demo(int step) {
    // The user's own source is in the ring too, so that there is a way back to it.
    std::vector<std::string> ring;
    if (source_kind(first_.source) != SourceKind::built_in) ring.push_back(first_.source);
    for (const BuiltInRom& rom : built_in_roms()) ring.push_back(rom.name);
    if (std::ranges::count(ring, options_.source) == 0) dropped_ = options_.source;
    if (!dropped_.empty()) ring.push_back(dropped_);
    const auto count = std::ssize(ring);
    const auto place = std::ranges::find(ring, job_ ? job_->options.source : options_.source) - ring.begin();
    open(ring[(place + step + count) % count]);
}

void Reloader::start(const SourceOptions& options, bool is_reload, InputLog log, int frame) {
    // That kills its compilers and its trial.
    if (job_) job_->cancel = true;
    if (is_reload) stale_ = false;
    job_ = std::make_shared<Job>();
    job_->options = options;
    job_->is_reload = is_reload;
    job_->module = module_;
    // Nothing waits for the thread, so it holds up neither the next version nor the exit.
    std::thread([job = job_, log = std::move(log), frame]() mutable { job->run(std::move(log), frame); }).detach();
}

Feed::Arrival Reloader::finish(Console& playing) {
    const std::shared_ptr<Job> job = std::exchange(job_, {});
    Arrival arrival = std::move(job->arrival);
    arrival.is_reload = job->is_reload;
    try {
        if (arrival.console && job->is_reload) check_no_file_is_gone(playing.rom(), arrival.console->rom());
    } catch (const Error& error) {
        arrival = {nullptr, error.what(), true};
    }
    if (arrival.console) {
        if (!job->is_reload) tuned_[options_.source] = sliders_of(playing.log());
        options_ = job->options;
        module_ = job->module;
        files_ = job->files;
        loader_files_ = 0;
        stale_ = false;
    } else if (job->is_reload) {
        // A load that failed may not have reached all the files.
        for (const Path& file : job->files) {
            if (std::ranges::count(files_, file) == 0) files_.push_back(file);
        }
    }
    watcher_.watch(files_, job->started);
    return arrival;
}

void Reloader::look_at_files(Console& playing) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return;
    next_look_ = now + time_between_looks;
    // A ROM may load more art as it plays.
    if (const auto& loaded = playing.rom().loader().files(); loaded.size() != loader_files_) {
        loader_files_ = loaded.size();
        files_.insert(files_.end(), loaded.begin(), loaded.end());
        watcher_.watch(files_, fs::file_time_type::clock::now());
    }
    if (watcher_.changed()) stale_ = true;
}

}  // namespace hblank
