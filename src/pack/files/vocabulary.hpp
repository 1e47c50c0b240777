#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace hblank::pack {

/// The one form in which names and words are compared: as the loaders take them, and with no "./" in front.
std::string plain_name(const std::string& name);

/// The words that a game knows, from which it can put together the names of files. Between its words a name may have
/// digits, slashes and single letters. Its questions take plain names.
class Vocabulary {
public:
    void learn(const std::string& word);
    std::size_t size() const { return words_.size(); }

    bool spells(std::string_view text) const { return joints(text).back(); }
    /// The last word must hold the whole extension.
    bool spells_file(std::string_view name) const;
    /// Whether it spells anything that starts so.
    bool can_begin(std::string_view text) const;
    /// "", and each run of "../" that starts a word.
    const std::set<std::string>& climbs() const { return climbs_; }

private:
    /// For each place in the text, and its end, whether all that comes before it can be spelt.
    std::vector<bool> joints(std::string_view text) const;
    bool starts_a_word(std::string_view text) const;

    std::set<std::string, std::less<>> words_;
    std::set<std::string> climbs_{""};
};

}  // namespace hblank::pack
