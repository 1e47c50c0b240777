#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <span>

#include "base/files.hpp"
#include "sources/source_feed.hpp"
#include "tuning/draft.hpp"

namespace hblank {

struct LoopFormat {
    std::string_view name;
    const char* extension;
    bool is_sheet = false;
};

std::span<const LoopFormat> loop_formats();

/// Stands between a feed and its player, and keeps the set-up of what is playing as its user changes it. What the
/// picture shows of art is always a console made from that set-up, so saving or exporting it gives the same picture.
class Tuner : public Feed {
public:
    /// The feed has opened its first console.
    explicit Tuner(SourceFeed& feed);
    /// Waits for any export, and keeps what is unsaved.
    ~Tuner() override;

    std::string name() const override { return feed_.name(); }
    std::optional<Arrival> poll(Console& playing, int frame) override;
    bool busy() const override { return feed_.busy() || next_ != nullptr || exporting(); }
    void reload() override { feed_.reload(); }
    void open(const std::string& source) override { feed_.open(source); }
    void open_demo(int step) override { feed_.open_demo(step); }
    bool plays_art() const override { return plays_art_; }

    const Draft& draft() const { return *draft_; }
    /// That of the first source, for --save.
    SourceOptions first_setup() const;

    // These are for art. Each tells the player of an error, and then changes nothing.
    /// Shows it from the next poll() on, at the same frame.
    bool try_out(const SourceOptions& setup);
    /// Ends a step, with the speeds nearest to its own that loop.
    void settle();
    /// -1 undoes a step, and 1 does it again.
    void step(int by);
    void save();
    /// It goes on while the picture plays, except in a browser.
    void start_export(const LoopFormat& format);

    /// Where save() would write.
    Path save_target() const;
    bool exporting() const { return export_.valid(); }
    /// From 0 to 1.
    float export_progress() const { return progress_; }

    /// Hears of each file that is finished.
    std::function<void(const Path& file)> on_written = [](const Path&) {};

private:
    SourceOptions given() const;
    /// With the size that a window gives a map.
    SourceOptions as_shown() const;
    void choose_draft(const SourceOptions& setup);
    void unlist_draft();
    void take_sliders(Console& playing);
    void take_arrival(Arrival& arrival, Console& playing);
    void keep_unsaved(bool has_own_file);
    void finish_export();
    bool attempt(const std::function<void()>& work);

    SourceFeed& feed_;
    /// By what the feed gave, so that going back to a source brings back its tuning.
    std::map<SetupWords, std::shared_ptr<Draft>> drafts_;
    std::shared_ptr<Draft> draft_;
    std::shared_ptr<Draft> first_;
    Path stem_;  ///< Of the files to write: beside the art, if that is the user's own.
    bool plays_art_ = false;
    std::optional<Size> screen_;
    std::vector<std::string> sliders_;  ///< Console::options(), when the draft last took the debugger's sliders.
    std::shared_ptr<Console> next_;
    std::string news_;

    Paths exported_;
    std::atomic<float> progress_ = 0;
    std::future<std::string> export_;
};

}  // namespace hblank
