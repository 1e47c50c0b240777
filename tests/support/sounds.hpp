#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <string>

namespace hblank::test {

/// A mono WAV file of a sine wave at half of full scale.
inline std::string wav_tone(double hertz, double seconds) {
    constexpr int rate = 44100;
    const auto bytes = [](std::int64_t value, int count) {
        std::string text;
        for (int at = 0; at < count; ++at) text += static_cast<char>(value >> (8 * at));
        return text;
    };
    std::string samples;
    for (int at = 0; at < seconds * rate; ++at)
        samples += bytes(std::lround(16384 * std::sin(2 * std::numbers::pi * hertz * at / rate)), 2);
    return "RIFF" + bytes(36 + std::ssize(samples), 4) + "WAVEfmt " + bytes(16, 4) + bytes(1, 2) + bytes(1, 2) +
           bytes(rate, 4) + bytes(rate + rate, 4) + bytes(2, 2) + bytes(16, 2) + "data" +
           bytes(std::ssize(samples), 4) + samples;
}

}  // namespace hblank::test
