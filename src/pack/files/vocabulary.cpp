#include "pack/files/vocabulary.hpp"

#include "assets/file_log.hpp"

namespace hblank::pack {

std::string plain_name(const std::string& name) {
    std::string plain = assets::loose_spelling(assets::with_slashes(name).generic_string());
    while (plain.starts_with("./")) plain.erase(0, 2);
    return plain;
}

void Vocabulary::learn(const std::string& word) {
    constexpr std::size_t longest = 1024;
    if (word.empty() || word.size() > longest) return;
    const std::string plain = plain_name(word);
    words_.insert(plain);
    std::string climb;
    while ((plain + "/").compare(climb.size(), 3, "../") == 0) climb += "../";
    climbs_.insert(climb);
}

bool Vocabulary::starts_a_word(std::string_view text) const {
    const auto next = words_.lower_bound(text);
    return next != words_.end() && next->starts_with(text);
}

std::vector<bool> Vocabulary::joints(std::string_view text) const {
    std::vector<bool> joints(text.size() + 1);
    joints[0] = true;
    for (std::size_t from = 0; from < text.size(); ++from) {
        if (!joints[from]) continue;
        if (text[from] == '/' || (text[from] >= '0' && text[from] <= '9')) joints[from + 1] = true;
        for (std::size_t to = from + 1; to <= text.size() && starts_a_word(text.substr(from, to - from)); ++to) {
            if (!words_.contains(text.substr(from, to - from))) continue;
            joints[to] = true;
            // A letter may follow, as in "stage" + char('a' + n), but not after another: that would spell anything.
            if (to - from > 1 && to < text.size() && text[to] >= 'a' && text[to] <= 'z') joints[to + 1] = true;
        }
    }
    return joints;
}

bool Vocabulary::spells_file(std::string_view name) const {
    const std::size_t dot = name.find_last_of("./");
    if (dot == std::string_view::npos || name[dot] != '.') return false;
    const std::vector<bool> spelt = joints(name);
    for (std::size_t at = 0; at <= dot + 1; ++at) {
        if (spelt[at] && words_.contains(name.substr(at))) return true;
    }
    return false;
}

bool Vocabulary::can_begin(std::string_view text) const {
    const std::vector<bool> spelt = joints(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (spelt[at] && starts_a_word(text.substr(at))) return true;
    }
    return spelt.back();
}

}  // namespace hblank::pack
