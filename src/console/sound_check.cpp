#include "console/sound_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "assets/file_log.hpp"

namespace hblank {
namespace {

using assets::little_endian;

constexpr const char* cut_short = "the file is cut short";

void check_wav_format(std::string_view format) {
    constexpr std::uint32_t pcm = 1;
    constexpr std::uint32_t floats = 3;
    constexpr std::uint32_t extensible = 0xfffe;
    const std::uint32_t tag = little_endian(format, 0, 2);
    const std::uint32_t coding = tag == extensible ? little_endian(format, 24, 2) : tag;
    const std::uint32_t channels = little_endian(format, 2, 2);
    const std::uint32_t rate = little_endian(format, 4, 4);
    const std::uint32_t bits = little_endian(format, 14, 2);
    const bool is_pcm = coding == pcm && bits > 0 && bits <= 32 && bits % 8 == 0;
    if (!is_pcm && (coding != floats || bits != 32))
        throw Error("a WAV file must hold PCM of 8, 16, 24 or 32 bits, or floats of 32");
    if (channels < 1 || channels > 2) throw Error(fmt::format("it has {} channels, and must have 1 or 2", channels));
    if (rate < 1000 || rate > 384'000) throw Error(fmt::format("its rate of {} Hz is not from 1 to 384 kHz", rate));
}

void check_wav(std::string_view bytes) {
    // A program that writes to a pipe cannot go back to fill in the length.
    constexpr std::uint32_t unknown_length = 0x7fff'0000;
    bool has_format = false;
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view name = bytes.substr(at, 4);
        const std::uint32_t length = little_endian(bytes, at + 4, 4);
        const std::string_view body = bytes.substr(at + 8, length);
        if (body.size() < length && (name != "data" || length < unknown_length)) break;
        if (name == "fmt ") check_wav_format(body);
        has_format = has_format || name == "fmt ";
        if (name == "data" && !has_format) throw Error("its samples come with no format");
        if (name == "data" && body.empty()) throw Error("it holds no samples");
        if (name == "data") return;
        at += 8 + body.size() + body.size() % 2;
    }
    throw Error(cut_short);
}

/// The checksum of an Ogg page, whose own place in the page counts as zeros.
std::uint32_t ogg_checksum(std::string_view page) {
    static const auto table = [] {
        std::array<std::uint32_t, 256> sums{};
        for (std::uint32_t byte = 0; byte < sums.size(); ++byte) {
            std::uint32_t& sum = sums[byte] = byte << 24;
            for (int step = 0; step < 8; ++step) sum = (sum << 1) ^ (sum >> 31 != 0 ? 0x04c1'1db7 : 0);
        }
        return sums;
    }();
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < page.size(); ++at)
        sum = (sum << 8) ^ table[(sum >> 24) ^ (at >= 22 && at < 26 ? 0 : static_cast<std::uint8_t>(page[at]))];
    return sum;
}

void check_ogg(std::string_view bytes) {
    constexpr std::size_t header = 27;
    constexpr unsigned last_page = 4;
    for (std::size_t at = 0; at + header <= bytes.size();) {
        const std::size_t parts = little_endian(bytes, at + header - 1, 1);
        std::size_t length = header + parts;
        for (const char part : bytes.substr(at + header, parts)) length += static_cast<std::uint8_t>(part);
        const std::string_view page = bytes.substr(at, length);
        if (page.starts_with("OggS") && page.size() < length) break;
        if (ogg_checksum(page) != little_endian(page, 22, 4)) throw Error(fmt::format("it is damaged at byte {}", at));
        if (at == 0 && !page.substr(header + parts).starts_with("\1vorbis"))
            throw Error("an Ogg file must hold Vorbis, and not Opus, FLAC or video");
        if ((page[5] & last_page) != 0) return;
        at += length;
    }
    throw Error(cut_short);
}

/// That of the MPEG layer III frame that the bytes start with, or 0 if they do not.
std::size_t mp3_frame_length(std::string_view bytes) {
    constexpr std::array<std::size_t, 16> mpeg1_kilobits{0,   32,  40,  48,  56,  64,  80, 96,
                                                         112, 128, 160, 192, 224, 256, 320};
    constexpr std::array<std::size_t, 16> mpeg2_kilobits{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};
    constexpr std::array<std::size_t, 4> mpeg1_rates{44100, 48000, 32000};
    constexpr std::array<std::size_t, 4> rate_divisors{4, 0, 2, 1};
    if (bytes.size() < 4 || (little_endian(bytes, 0, 2) & 0xe6ff) != 0xe2ff) return 0;
    const std::size_t divisor = rate_divisors[little_endian(bytes, 1, 1) >> 3 & 3];
    const std::uint32_t fields = little_endian(bytes, 2, 1);
    const std::size_t rate = mpeg1_rates[fields >> 2 & 3];
    const std::size_t kilobits = (divisor == 1 ? mpeg1_kilobits : mpeg2_kilobits)[fields >> 4];
    if (divisor == 0 || rate == 0 || kilobits == 0) return 0;
    return (divisor == 1 ? 144'000 : 72'000) * kilobits * divisor / rate + (fields >> 1 & 1);
}

void check_mp3(std::string_view bytes) {
    std::size_t at = 0;
    while (bytes.substr(at).starts_with("ID3")) {
        std::size_t length = 0;
        for (const char digit : bytes.substr(std::min(at + 6, bytes.size()), 4)) length = length << 7 | (digit & 0x7f);
        at = bytes.find_first_not_of('\0', at + 10 + length);
        if (at == std::string_view::npos) throw Error(cut_short);
    }
    if (mp3_frame_length(bytes.substr(at)) == 0) throw Error("it is not a WAV, Ogg Vorbis or MP3 file");
    while (const std::size_t length = mp3_frame_length(bytes.substr(at))) {
        at += length;
        if (at > bytes.size()) throw Error(cut_short);
    }
    const std::string_view rest = bytes.substr(std::min(bytes.find_first_not_of('\0', at), bytes.size()));
    const auto starts_rest = [&](std::string_view tag) { return rest.starts_with(tag); };
    if (!rest.empty() && std::ranges::none_of(std::array{"TAG", "ID3", "APETAG", "LYRICS"}, starts_rest))
        throw Error(fmt::format("it is damaged at byte {}", at));
}

}  // namespace

void check_sound(std::string_view bytes) {
    if (bytes.starts_with("OggS")) return check_ogg(bytes);
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WAVE") return check_wav(bytes);
    check_mp3(bytes);
}

}  // namespace hblank
