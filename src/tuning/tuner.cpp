#include "tuning/tuner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "assets/file_log.hpp"
#include "effects/periods.hpp"
#include "export/export.hpp"
#include "export/formats/sheet.hpp"
#include "platform/paths.hpp"
#include "setup/art_rom.hpp"
#include "setup/setup_text.hpp"
#include "sources/setup_file.hpp"
#include "sources/source.hpp"

namespace hblank {
namespace {

constexpr std::array formats{
    LoopFormat{"GIF", ".gif"},
#ifndef __EMSCRIPTEN__  // It has neither libwebp's encoder nor ffmpeg.
    LoopFormat{"WebP", ".webp"},
    LoopFormat{"MP4", ".mp4"},
#endif
    LoopFormat{"Sprite sheet", ".png", true},
};

bool is_our_own(const Path& file) { return is_within(fs::absolute(file), platform::assets_folder()); }

bool has_sliders(const Console& console) {
    return std::ranges::any_of(console.log().tunings, [](const Tuning& each) { return !each.setting.name.empty(); });
}

/// The pad would move the camera from where the set-up has it, and the sliders' values are in the set-up already.
void forget_input(Console& console) {
    InputLog log = console.log();
    std::ranges::fill(log.frames, Input{});
    for (Tuning& tuning : log.tunings) tuning.setting.name.clear();
    console.replay(std::move(log));
}

}  // namespace

std::span<const LoopFormat> loop_formats() { return formats; }

Tuner::Tuner(SourceFeed& feed) : feed_(feed) {
    choose_draft(given());
    first_ = draft_;
}

Tuner::~Tuner() {
    news_.clear();
    if (exporting()) finish_export();
    keep_unsaved(draft_ == first_ && !draft_->setup.save.empty());
    if (!news_.empty()) std::fputs((news_ + "\n").c_str(), stderr);
}

SourceOptions Tuner::given() const {
    // A recording that was given for this run would move the sliders again.
    SourceOptions options = feed_.options();
    options.replay.clear();
    return resolved(options);
}

SourceOptions Tuner::as_shown() const {
    SourceOptions setup = draft_->setup;
    if (!setup.size && plays_art_ && source_kind(setup.source) == SourceKind::map) setup.size = screen_;
    return setup;
}

SourceOptions Tuner::first_setup() const { return draft_ == first_ ? as_shown() : first_->setup; }

void Tuner::choose_draft(const SourceOptions& setup) {
    std::shared_ptr<Draft>& known = drafts_[words_of(setup)];
    if (!known) known = std::make_shared<Draft>(setup);
    draft_ = known;
    plays_art_ = is_art(source_kind(setup.source));
    sliders_.clear();
    const Path named = assets::locate(feed_.options().source);
    stem_ = (is_our_own(named) ? Path() : named.parent_path()) / named.stem();
}

void Tuner::unlist_draft() {
    std::erase_if(drafts_, [&](const auto& entry) { return entry.second == draft_; });
}

std::optional<Feed::Arrival> Tuner::poll(Console& playing, int frame) {
    screen_ = playing.rom().screen_size();
    if (next_) {
        forget_input(playing);
        return Arrival{.console = std::move(next_), .is_reload = true, .is_tuning = true};
    }
    take_sliders(playing);
    if (exporting() && export_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) finish_export();
    if (!news_.empty()) return Arrival{.error = std::exchange(news_, {})};
    std::optional<Arrival> arrival = feed_.poll(playing, frame);
    try {
        if (arrival && arrival->console) take_arrival(*arrival, playing);
    } catch (const Error& error) {
        return Arrival{nullptr, error.what(), arrival->is_reload};
    }
    return arrival;
}

void Tuner::take_sliders(Console& playing) {
    if (!has_sliders(playing) || playing.options() == sliders_) return;
    sliders_ = playing.options();
    draft_->setup = with_tuning(draft_->setup, sliders_);
}

void Tuner::take_arrival(Arrival& arrival, Console& playing) {
    const SourceOptions setup = given();
    const auto known = drafts_.find(words_of(setup));
    const bool is_known = known != drafts_.end();
    if (is_art(source_kind(setup.source)) && (is_known ? known->second->is_changed() : has_sliders(playing))) {
        arrival.console = open_art(is_known ? known->second->setup : setup);
        forget_input(playing);
    }
    if (is_known && known->second == draft_) return;
    const bool was_first = draft_ == first_;
    keep_unsaved(was_first && !arrival.is_reload && !draft_->setup.save.empty());
    // A file that is changed and then changed back says what it says, whatever was tuned in between.
    if (arrival.is_reload) unlist_draft();
    choose_draft(setup);
    if (was_first && arrival.is_reload) first_ = draft_;
}

void Tuner::keep_unsaved(bool has_own_file) {
    if (!plays_art_ || !draft_->unsaved() || has_own_file) return;
    for (const Path& stem : {stem_, stem_.filename()}) {
        const bool kept = attempt([&] {
            const Path file = unused_name(stem.string() + "-unsaved", ".toml");
            save_setup(as_shown(), file.string());
            draft_->note_saved();
            on_written(file);
            news_ = "Your tuning was not saved, so it is kept in " + file.string();
        });
        if (kept) return;
    }
    news_ += "\nThis was your tuning:\n" + setup_text(as_shown(), ".");
}

bool Tuner::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        news_ = error.what();
        return false;
    }
}

bool Tuner::try_out(const SourceOptions& setup) {
    return attempt([&] {
        SourceOptions next = setup;
        next.replay.clear();
        next.places.clear();
        next_ = open_art(next);
        draft_->setup = std::move(next);
    });
}

void Tuner::settle() {
    if (!draft_->in_step()) return;
    attempt([&] {
        const std::shared_ptr<Console> console = open_art(draft_->setup);
        if (loop_length(periods_of(console->rom()))) return;
        const std::optional<LoopFit> fit = fit_to_loop(console->rom());
        if (!fit || !fit->is_near()) return;
        fit->apply();
        try_out(with_tuning(draft_->setup, console->options()));
    });
    draft_->end_step();
}

void Tuner::step(int by) {
    draft_->end_step();
    const SourceOptions* wanted = draft_->step(by);
    if (wanted != nullptr && try_out(*wanted)) draft_->move(by);
}

Path Tuner::save_target() const {
    if (draft_ == first_ && !draft_->setup.save.empty()) return draft_->setup.save;
    Path named = assets::locate(feed_.options().source);
    if (is_setup_file(named.string()) && !is_our_own(named)) return named;
    const Path plain = stem_.string() + ".toml";
    return fs::exists(fs::symlink_status(plain)) ? unused_name(stem_.string(), ".toml") : plain;
}

void Tuner::save() {
    attempt([&] {
        const Path file = save_target();
        save_setup(as_shown(), file.string());
        draft_->note_saved();
        feed_.follow(file.string());
        const SourceOptions saved = given();
        unlist_draft();
        drafts_[words_of(saved)] = draft_;
        choose_draft(saved);
        on_written(file);
        news_ = "Saved " + file.string();
    });
}

void Tuner::start_export(const LoopFormat& format) {
    if (exporting()) return;
    attempt([&] {
        const SourceOptions setup = as_shown();
        ExportOptions options{.path = unused_name(stem_.string(), format.extension), .look = look_of(setup)};
        exported_ = {options.path};
        if (format.is_sheet) {
            options.sheet_columns = ExportOptions::automatic;
            options.margin = 0;
            exported_.push_back(sheet_json_path(options.path));
        }
        progress_ = 0;
        const auto work = [this, setup, options] {
            std::string notes;
            const ExportListener listener{
                [&](const std::string& note) { notes += "\nNote: " + note; },
                [this](int done, int total) { progress_ = static_cast<float>(done) / static_cast<float>(total); }};
            const std::string summary = export_frames({[&] { return run_of(open_art(setup)); }}, options, listener);
            return "Exported " + summary + notes;
        };
#ifdef __EMSCRIPTEN__
        export_ = std::async(std::launch::deferred, work);
#else
        export_ = std::async(std::launch::async, work);
#endif
    });
}

void Tuner::finish_export() {
    attempt([&] {
        news_ = export_.get();
        std::ranges::for_each(exported_, on_written);
    });
}

}  // namespace hblank
