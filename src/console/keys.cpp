#include "console/keys.hpp"

#include <array>

#include "base/words.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

/// Keys that USB numbers one after another. The function keys are left to the window, and Alt to the desktop.
struct KeyRun {
    int first;
    std::string_view names;
};

constexpr int first_named_key = 40;
constexpr std::array key_runs{
    KeyRun{4, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0"},
    KeyRun{first_named_key, "enter escape backspace tab space minus equals left_bracket right_bracket backslash"},
    KeyRun{51, "semicolon apostrophe grave comma period slash"},
    KeyRun{73, "insert home page_up delete end page_down right left down up"},
    KeyRun{88,
           "keypad_enter keypad_1 keypad_2 keypad_3 keypad_4 keypad_5 keypad_6 keypad_7 keypad_8 keypad_9 keypad_0"},
    KeyRun{224, "left_ctrl left_shift"},
    KeyRun{228, "right_ctrl right_shift"},
};

}  // namespace

int key_named(std::string_view name) {
    std::string known;
    for (const auto& [first, names] : key_runs) {
        for (int key = first; const std::string_view each : split(names)) {
            if (same_word(each, name)) return key;
            if (key++ >= first_named_key) (known += ", ") += each;
        }
    }
    throw Error("there is no key " + in_quotes(name) + ". The keys are a to z, 0 to 9" + known);
}

std::vector<KeyBinding> usual_keys() {
    // For each player, the keys in the order of Button.
    constexpr std::array<std::string_view, player_count> rows{"left right up down z x c v enter tab", "a d w s f g"};
    std::vector<KeyBinding> keys;
    for (int player = 0; player < player_count; ++player) {
        for (int button = 0; const std::string_view name : split(rows[player]))
            keys.push_back({key_named(name), static_cast<Button>(button++), player});
    }
    keys.push_back({key_named("space"), Button::a, 0});
    return keys;
}

}  // namespace hblank
