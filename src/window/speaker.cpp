#include "window/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include "base/files.hpp"

namespace hblank {
namespace {

constexpr int voices = 32;
constexpr int sample_rate = 44100;
#ifdef __EMSCRIPTEN__
constexpr int buffer_samples = 2048;  // A page mixes on the thread that draws.
#else
constexpr int buffer_samples = 1024;
#endif

int scaled(double share, int most) { return static_cast<int>(std::lround(share * most)); }

/// With no sound card, ALSA would print a dozen lines about its configuration.
void hush_alsa() {
    using Handler = void (*)(const char* file, int line, const char* function, int error, const char* format, ...);
    static void* const alsa = SDL_strcmp(SDL_GetPlatform(), "Linux") == 0 ? SDL_LoadObject("libasound.so.2") : nullptr;
    void* const set_handler = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr;
    if (set_handler == nullptr) return;
    struct Deaf {
        static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                           const char* /*format*/, ...) {}
    };
    reinterpret_cast<int (*)(Handler)>(set_handler)(Deaf::ignore);
}

bool open_audio() {
    hush_alsa();
    return Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_samples, nullptr,
                               SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0;
}

/// Where music is after so many seconds, or a negative number if it is over.
double place_in(Mix_Music* music, double seconds, bool loops) {
    const double length = Mix_MusicDuration(music);
    if (length <= 0) return 0;
    if (!loops) return seconds < length ? seconds : -1;
    const bool is_marked = Mix_GetMusicLoopLengthTime(music) > 0;
    const double start = is_marked ? Mix_GetMusicLoopStartTime(music) : 0;
    const double loop = is_marked ? Mix_GetMusicLoopLengthTime(music) : length;
    return seconds < start ? seconds : start + std::fmod(seconds - start, loop);
}

}  // namespace

class Speaker::Device {
public:
    Device() { Mix_AllocateChannels(voices); }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() {
        forget_files();
        Mix_CloseAudio();
    }

    void start(const FrameOutput::Sound& sound) {
        const auto [known, is_new] = chunks_.try_emplace(sound.file->path, nullptr, Mix_FreeChunk);
        if (is_new) {
            std::string bytes;
            known->second.reset(load(sound.file->path, bytes, Mix_LoadWAV_RW));
        }
        if (!known->second) return;
        const int free = Mix_GroupAvailable(-1);
        const int voice = free >= 0 ? free : std::max(Mix_GroupOldest(-1), 0);
        // The end of a voice's last sound clears its panning.
        Mix_HaltChannel(voice);
        const auto side = [](double away) { return static_cast<Uint8>(scaled(std::min(1 - away, 1.0), 255)); };
        Mix_SetPanning(voice, side(sound.options.pan), side(-sound.options.pan));
        Mix_Volume(voice, scaled(sound.options.volume, MIX_MAX_VOLUME));
        Mix_PlayChannel(voice, known->second.get(), 0);
    }

    void follow(const FrameOutput::Music& music, int frame) {
        const bool is_next = std::exchange(last_frame_, frame) == frame - 1;
        if (music.file == nullptr) return drop_music();
        if (music.file->path != music_path_) {
            drop_music();
            music_path_ = music.file->path;
            music_.reset(load(music_path_, music_bytes_, Mix_LoadMUS_RW));
        }
        if (!music_) return;
        Mix_VolumeMusic(scaled(music.volume, MIX_MAX_VOLUME));
        const std::pair playing(music.started, music.loop);
        if (std::exchange(playing_, playing) == playing && is_next) return Mix_ResumeMusic();
        Mix_HaltMusic();
        const double place = place_in(music_.get(), 1.0 * (frame - music.started) / frames_per_second, music.loop);
        const int times = music.loop ? -1 : 1;
        if (place >= 0 && Mix_FadeInMusicPos(music_.get(), times, 0, place) != 0) Mix_PlayMusic(music_.get(), times);
    }

    void forget_files() {
        drop_music();
        chunks_.clear();
    }

    std::string problem;

private:
    /// Null if it fails.
    template <class Audio>
    Audio* load(const std::string& path, std::string& bytes, Audio* (*decode)(SDL_RWops*, int)) {
        try {
            bytes = read_file(path);
            if (Audio* audio = decode(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1))
                return audio;
            throw Error(Mix_GetError());
        } catch (const Error& error) {
            problem = path + ": it cannot be played: " + error.what();
            return nullptr;
        }
    }

    void drop_music() {
        music_.reset();
        music_path_.clear();
        playing_.reset();
    }

    std::map<std::string, std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)>> chunks_;
    std::string music_path_;
    std::string music_bytes_;  ///< They are decoded as they are played.
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music_{nullptr, Mix_FreeMusic};
    std::optional<std::pair<int, bool>> playing_;  ///< The frame that the music started in, and whether it loops.
    int last_frame_ = 0;
};

Speaker::Speaker() = default;

Speaker::~Speaker() = default;

std::string Speaker::play(const FrameOutput& output, int frame) {
    if (!device_) {
        if (has_no_device_ || (output.sounds.empty() && output.music.file == nullptr)) return {};
        has_no_device_ = !open_audio();
        if (has_no_device_) return {};
        device_ = std::make_unique<Device>();
    }
    device_->follow(output.music, frame);
    for (const FrameOutput::Sound& sound : output.sounds) device_->start(sound);
    return std::exchange(device_->problem, {});
}

void Speaker::silence() {
    if (!device_) return;
    Mix_HaltChannel(-1);
    Mix_PauseMusic();
}

void Speaker::forget_files() {
    if (device_) device_->forget_files();
}

}  // namespace hblank
