#include "assets/sheet_tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/words.hpp"

// Aseprite names a frame "{title} ({layer}) #{tag} {frame}.aseprite", without the parts that it does not need.
// {frame} counts from the first frame that was chosen for export, and counts the empty ones that were left out.
namespace hblank::assets {
namespace {

constexpr std::string_view name_separators = " _-/.:#";
constexpr std::size_t longest_label = 1024;
constexpr const char* plain_export = "export with Split Tags and Aseprite's own item names, or without Tags";

struct Tag {
    Node node;
    std::string name;
    int from = 0;
    int to = 0;

    int length() const { return to - from + 1; }

    [[noreturn]] void refuse(const std::string& cause) const {
        node.fail("the sheet does not say which frames this tag means: " + cause);
    }
};

/// Neighbouring frames whose names differ only by their number.
struct Strip {
    std::string stem;
    bool usual = false;  ///< The names are in Aseprite's own format.
    std::string title;
    std::string layer;
    std::string tag;
    std::map<int, int> places;  ///< In the sheet, by number.

    int first() const { return places.begin()->first; }
    int last() const { return places.rbegin()->first; }
    bool has_gaps() const { return last() - first() >= std::ssize(places); }
};

std::string_view without_separators(std::string_view text) {
    return text.substr(0, text.find_last_not_of(name_separators) + 1);
}

/// If `text` ends with `open`, one of `names` and `close`, cuts that off and gives the longest such name.
/// An empty `open` is any separator, or the start.
template <class Known>
std::string cut_name(std::string& text, const Known& names, std::string_view open, std::string_view close = "") {
    if (!text.ends_with(close)) return {};
    for (std::size_t start = 0; start + close.size() < text.size(); ++start) {
        const std::string_view before = std::string_view(text).substr(0, start);
        if (open.empty() ? start > 0 && without_separators(before) == before : !before.ends_with(open)) continue;
        std::string name = text.substr(start, text.size() - close.size() - start);
        if (!names(name)) continue;
        text.resize(open.empty() ? without_separators(before).size() : start - open.size());
        return name;
    }
    return {};
}

/// Before 1.2.35 and 1.3-beta15, Ignore Empty moved the tags along with the frames.
bool moves_tags(const Node& meta) {
    const std::string version = meta.text("version");
    std::vector<int> numbers;
    for (const std::string_view part : split(version, ".-betadv"))
        numbers.push_back(parse_number<int>(part).value_or(0));
    numbers.resize(3);
    if (version.starts_with("1.3-beta")) return numbers[2] < 15;
    return numbers[0] == 1 && numbers < std::vector{1, 2, 35} && version != "1.x-dev" && version != "1.2-dev";
}

class TagFinder {
public:
    TagFinder(const Node& meta, const std::vector<std::string>& names)
        : meta_(meta), count_(static_cast<int>(names.size())) {
        for (const Node& node : meta.child("frameTags").children()) {
            const int from = node.count("from");
            named_[node.text("name")].push_back(tags_.size());
            tags_.push_back({node, node.text("name"), from, node.whole("to", from, limit::coordinate)});
        }
        for (const Node& layer : meta.child("layers").children()) layers_.insert(layer.text("name"));
        for (int place = 0; place < count_; ++place) add_frame(names[place].substr(0, longest_label), place);
        for (Strip& strip : strips_) read_stem(strip);
    }

    std::vector<TaggedFrames> find() {
        const auto tagged = [](const Strip& strip) { return !strip.tag.empty(); };
        const bool usual = std::ranges::any_of(strips_, &Strip::usual);
        const bool from_aseprite = usual || is_from_aseprite(meta_);
        const bool numbered = std::ssize(strips_) < count_;
        const bool any_tagged = std::ranges::any_of(strips_, tagged);
        if (!from_aseprite || (!usual && (any_tagged ? names_agree_with_places() : !numbered))) {
            take_places();
        } else if (any_tagged && (usual || std::ranges::all_of(strips_, tagged))) {
            take_tagged_strips();
        } else {
            take_whole_sprites();
        }
        return std::move(found_);
    }

private:
    /// Of the tag whose name ends the text, or 0.
    int tag_length(std::string text) const {
        const std::string tag = cut_name(text, [&](const std::string& name) { return named_.contains(name); }, " #");
        return tag.empty() ? 0 : tags_[named_.at(tag).front()].length();
    }

    void add_frame(std::string name, int place) {
        const std::string extension = extension_of(name);
        const bool from_sprite = extension == ".aseprite" || extension == ".ase";
        if (from_sprite || extension == ".png" || extension == ".gif") name.resize(name.size() - extension.size());
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        std::optional<int> number = parse_number<int>(name.substr(digits));
        if (number > limit::coordinate) number.reset();
        const std::string stem(without_separators(std::string_view(name).substr(0, digits)));
        const bool follows =
            number && !strips_.empty() && strips_.back().stem == stem && !strips_.back().places.contains(*number);
        // A tag of one frame gets no number, but its own name may end with one.
        if (tag_length(name) == 1 && (!follows || *number >= tag_length(stem))) number.reset();
        if (number && follows) {
            strips_.back().places[*number] = place;
            return;
        }
        const bool usual = from_sprite && (!number || name.substr(0, digits).ends_with(' '));
        strips_.push_back({number ? stem : name, usual, {}, {}, {}, {{number.value_or(0), place}}});
    }

    void read_stem(Strip& strip) const {
        const auto is_tag = [&](const std::string& name) { return named_.contains(name); };
        const auto is_layer = [&](const std::string& name) { return layers_.contains(name); };
        const auto may_be_layer = [&](const std::string& name) { return layers_.empty() || is_layer(name); };
        strip.title = strip.stem;
        strip.tag = cut_name(strip.title, is_tag, strip.usual ? " #" : "");
        if (!strip.usual && !strip.tag.empty() && strips_.size() == 1 &&
            count_ > tags_[named_.at(strip.tag)[0]].length()) {
            strip.tag.clear();  // The sprite's title only happens to end like a tag.
        }
        if (strip.usual && strip.tag.empty()) {  // The list of tags may be in the format "{title}-{tag}".
            const std::size_t mark = strip.title.find(" #");
            const std::string title = strip.title.substr(0, std::min(mark, strip.title.find(" (")));
            for (const char separator : name_separators) {
                if (mark == std::string::npos || !is_tag(title + separator + strip.stem.substr(mark + 2))) continue;
                strip.tag = title + separator + strip.stem.substr(mark + 2);
                strip.title.resize(mark);
            }
        }
        strip.layer = cut_name(strip.title, may_be_layer, " (", ")");
        if (!strip.usual && strip.layer.empty()) strip.layer = cut_name(strip.title, is_layer, "");
    }

    /// For names such as "{tag}_{tagframe}": whether each tag starts and ends on its own frames, or an inner tag's.
    bool names_agree_with_places() const {
        std::vector<const Strip*> strip_at;
        std::set<std::string> layers;
        for (const Strip& strip : strips_) {
            strip_at.insert(strip_at.end(), strip.places.size(), &strip);
            layers.insert(strip.layer);
        }
        const auto agrees = [&](const Tag& tag, int place) {
            if (place >= count_ || strip_at[place]->tag.empty()) return false;
            const Tag& inner = tags_[named_.at(strip_at[place]->tag).front()];
            return inner.name == tag.name ||
                   (inner.from <= place && place <= inner.to && inner.length() < tag.length());
        };
        return layers.size() == 1 &&
               std::ranges::all_of(tags_, [&](const Tag& tag) { return agrees(tag, tag.from) && agrees(tag, tag.to); });
    }

    void take_places() {
        Strip all;
        for (int place = 0; place < count_; ++place) all.places[place] = place;
        for (const Tag& tag : tags_) take(tag, all, tag.from, tag.node.whole("to", tag.from, count_ - 1));
    }

    /// One tag was exported, or Split Tags was on.
    void take_tagged_strips() {
        note_owners();
        std::map<std::pair<std::string, std::string>, std::size_t> seen;  // By tag and layer, within this sprite.
        std::map<std::string, std::size_t> before;                        // By tag, in the sprites before.
        std::map<std::string, std::size_t> total;
        std::string title;
        for (const Strip& strip : strips_) {
            if (strip.tag.empty()) continue;
            if (strip.title != title) {
                seen.clear();
                for (const auto& [name, count] : total) before[name] += count;
                total.clear();
                title = strip.title;
            }
            const std::size_t turn = seen[{strip.tag, strip.layer}]++;
            total[strip.tag] = std::max(total[strip.tag], turn + 1);
            const std::vector<std::size_t>& namesakes = named_.at(strip.tag);
            take_strip(tags_[namesakes[std::min(before[strip.tag] + turn, namesakes.size() - 1)]], strip);
        }
    }

    void take_strip(const Tag& tag, const Strip& strip) {
        // A format of the user's may count from 1, or from the sprite's first frame.
        const bool whole = std::ssize(strip.places) == tag.length() && !strip.has_gaps();
        const int first = whole ? strip.first() : 0;
        if (!whole && !moves_tags(meta_) && (strip.last() >= tag.length() || (!strip.usual && strip.first() > 0))) {
            tag.refuse(fmt::format("it has {} frames, but those named after it are numbered {} to {}; {}", tag.length(),
                                   strip.first(), strip.last(), plain_export));
        }
        take(tag, strip, first, ignored_empty_ ? std::max(strip.last(), first + tag.length() - 1) : strip.last());
    }

    /// All the frames of each sprite, perhaps layer by layer.
    void take_whole_sprites() {
        note_owners();
        if (moves_tags(meta_) && strips_.size() == 1) {
            take_places();
            return;
        }
        if (moves_tags(meta_) && ignored_empty_) tags_[0].refuse("this old Aseprite moved its tags for Ignore Empty");
        std::set<std::pair<std::string, std::string>> owners;
        for (const Strip& strip : strips_) {
            if (!owners.emplace(strip.title, strip.layer).second) {
                tags_[0].refuse("several frames have one name, " + in_quotes(strip.stem) + "; " + plain_export);
            }
        }
        const int base = first_number();
        const std::vector<std::size_t> sprite_of = sprites_of_tags(base);
        for (std::size_t i = 0; i < tags_.size(); ++i) {
            for (const Strip* strip : sprites_[sprite_of[i]].strips) {
                take(tags_[i], *strip, base + tags_[i].from, base + tags_[i].to);
            }
        }
    }

    /// A format of the user's may count from 1, which looks just like an empty first frame.
    int first_number() const {
        const auto from_zero = [](const Strip& strip) { return strip.usual || strip.first() == 0; };
        if (std::ranges::any_of(strips_, from_zero)) return 0;
        const int beyond =
            std::ranges::max(sprites_, {}, &Sprite::last).last - std::ranges::max(tags_, {}, &Tag::to).to;
        if (beyond > 1) tags_[0].refuse(std::string("the frames' numbers do not start at 0; ") + plain_export);
        return std::max(beyond, 0);
    }

    std::vector<std::size_t> sprites_of_tags(int base) const {
        if (sprites_.size() == 1) {
            for (const Tag& tag : tags_) {
                if (base + (ignored_empty_ ? tag.from : tag.to) <= sprites_[0].last) continue;
                tag.refuse(
                    fmt::format("it ends at frame {}, but the last one here is {}. Either a range was exported or "
                                "Ignore Empty dropped the last frames; {}",
                                tag.to, sprites_[0].last - base, plain_export));
            }
            return std::vector<std::size_t>(tags_.size(), 0);
        }
        const std::vector<std::size_t> earliest = deal_tags(base, false);
        const std::vector<std::size_t> latest = deal_tags(base, true);
        for (std::size_t i = 0; i < tags_.size(); ++i) {
            if (earliest[i] == latest[i] && earliest[i] < sprites_.size()) continue;
            tags_[i].refuse("there are several sprites; export with --split-tags or --tagname-format {title}-{tag}");
        }
        return earliest;
    }

    /// The tags are listed sprite by sprite, each sprite's by their first frame and then the longest first.
    /// This gives each tag the first sprite that it can belong to, or the last; sprites_.size() or more if none.
    std::vector<std::size_t> deal_tags(int base, bool backwards) const {
        const bool titled = std::ranges::all_of(tags_, [&](const Tag& tag) { return !title_in(tag).empty(); });
        const auto fits = [&](const Tag& tag, const Sprite& sprite) {
            if (titled && title_in(tag) != sprite.title) return false;
            return ignored_empty_ || base + tag.to <= sprite.last;
        };
        const auto may_follow = [](const Tag& a, const Tag& b) {
            return std::pair(a.from, -a.to) < std::pair(b.from, -b.to) ||
                   (a.from == b.from && a.to == b.to && a.name != b.name);
        };
        std::vector<std::size_t> dealt(tags_.size());
        std::size_t passed = 0;
        const auto sprite = [&] { return backwards ? sprites_.size() - 1 - passed : passed; };
        for (std::size_t n = 0; n < tags_.size(); ++n) {
            const std::size_t i = backwards ? tags_.size() - 1 - n : n;
            const std::size_t later = backwards ? i + 1 : i;
            if (n > 0 && !may_follow(tags_[later - 1], tags_[later])) ++passed;
            while (passed < sprites_.size() && !fits(tags_[i], sprites_[sprite()])) ++passed;
            dealt[i] = sprite();
        }
        return dealt;
    }

    /// The longest sprite's title that comes before a separator in the tag's name.
    std::string title_in(const Tag& tag) const {
        std::string title = tag.name.substr(0, longest_label);
        for (std::size_t end = 0; (end = title.find_last_of(name_separators)) != std::string::npos;) {
            title.resize(end);
            if (titles_.contains(title)) return title;
        }
        return {};
    }

    void note_owners() {
        for (const Strip& strip : strips_) {
            if (sprites_.empty() || sprites_.back().title != strip.title) sprites_.push_back({strip.title, 0, {}});
            Sprite& sprite = sprites_.back();
            const Strip& previous = sprite.strips.empty() ? strip : *sprite.strips.back();
            const bool uneven =
                previous.layer != strip.layer && previous.tag == strip.tag && previous.last() != strip.last();
            ignored_empty_ = ignored_empty_ || uneven || strip.has_gaps() || (strip.usual && strip.first() > 0);
            sprite.last = std::max(sprite.last, strip.last());
            sprite.strips.push_back(&strip);
            titles_.insert(strip.title);
            split_layers_ = split_layers_ || strip.layer != sprite.strips.front()->layer;
        }
    }

    void take(const Tag& tag, const Strip& strip, int first, int last) {
        steps_ += last - first + 1;
        if (steps_ > limit::animation_steps) {
            tag.node.fail(fmt::format("the tags have more frames than the limit of {}", limit::animation_steps));
        }
        std::string owner = titles_.size() > 1 ? strip.title : "";
        if (split_layers_) owner += (owner.empty() || strip.layer.empty() ? "" : "/") + strip.layer;
        std::vector<int> frames;
        for (int number = first; number <= last; ++number) {
            const auto place = strip.places.find(number);
            frames.push_back(place == strip.places.end() ? omitted_frame : place->second);
        }
        found_.push_back({tag.node, owner, std::move(frames)});
    }

    struct Sprite {
        std::string title;
        int last = 0;  ///< The highest number of a frame.
        std::vector<const Strip*> strips;
    };

    Node meta_;
    int count_;
    std::vector<Tag> tags_;
    std::map<std::string, std::vector<std::size_t>> named_;  ///< Places in tags_.
    std::set<std::string> layers_;
    std::vector<Strip> strips_;
    std::vector<Sprite> sprites_;
    std::set<std::string> titles_;
    bool ignored_empty_ = false;  ///< The numbers prove that Ignore Empty was on.
    bool split_layers_ = false;
    std::size_t steps_ = 0;
    std::vector<TaggedFrames> found_;
};

}  // namespace

bool is_from_aseprite(const Node& meta) {
    const std::string app = lower_case(meta.text("app"));
    return app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos;
}

std::vector<TaggedFrames> find_tagged_frames(const Node& meta, const std::vector<std::string>& frame_names) {
    if (meta.child("frameTags").children().empty()) return {};
    return TagFinder(meta, frame_names).find();
}

}  // namespace hblank::assets
