#include "waves.hpp"

#include <initializer_list>

namespace rekka {
namespace {

struct Wave {
    double at;  ///< Seconds into the stage.
    Kind kind;
    int x;
    int count = 1;
    int gap = 0;     ///< Frames from one to the next.
    int x_step = 0;  ///< Pixels from one to the next.
};

using enum Kind;

constexpr std::initializer_list<Wave> magma_rift = {
    {0.1, dart, 30, 8, 5, 22}, {0.3, carrier, 120},         {0.9, dart, 226, 8, 5, -22}, {1.4, crab, 44, 2, 10, 168},
    {1.8, saw, 30, 8, 10},     {2.8, gunship, 150},         {3.4, saw, 226, 8, 10},      {4.6, hornet, 24, 7, 9},
    {5.2, carrier, 150},       {5.6, hornet, 232, 7, 9},    {6.4, crab, 40, 2, 1, 176},  {7.4, dart, 20, 10, 6, 23},
    {8.2, gunship, 100},       {9.0, dart, 236, 7, 14, -8}, {10.0, saw, 220, 8, 10},     {11.0, carrier, 70},
    {11.6, saw, 40, 8, 10},    {12.4, crab, 48, 3, 20, 80}, {13.5, hornet, 232, 7, 9},   {14.6, dart, 24, 10, 6, 23},
    {15.4, gunship, 66},       {15.8, gunship, 190},        {17.6, hornet, 20, 7, 10},   {18.4, dart, 232, 10, 6, -23},
};

constexpr std::initializer_list<Wave> reactor_shaft = {
    {0.4, hornet, 24, 7, 9},      {1.2, hornet, 232, 7, 9},   {2.0, carrier, 100},
    {2.4, crab, 40, 2, 1, 176},   {3.5, dart, 128, 6, 7, 20}, {3.5, dart, 108, 5, 7, -20},
    {5.0, gunship, 180},          {5.5, saw, 24, 9, 11},      {7.5, crab, 40},
    {8.0, dart, 236, 10, 6, -23}, {9.0, carrier, 170},        {9.5, skull, 60, 2, 1, 136},
    {10.5, hornet, 30, 8, 9},     {12.0, saw, 230, 9, 10},    {12.6, crab, 36, 4, 16, 61},
    {14.5, dart, 20, 10, 6, 23},  {15.2, gunship, 56},        {15.5, gunship, 200},
    {17.0, saw, 90, 8, 12},       {18.2, hornet, 232, 6, 10},
};

constexpr std::initializer_list<Wave> the_maw = {
    {0.4, skull, 50, 2, 1, 156},
    {1.0, saw, 80, 8, 10},
    {2.0, carrier, 140},
    {2.6, hornet, 232, 8, 9},
    {3.6, skull, 36, 3, 24, 92},
    {5.0, dart, 20, 10, 6, 23},
    {6.0, gunship, 124},
    {6.5, crab, 30, 2, 1, 196},
    {8.0, hornet, 20, 8, 9},
    {9.5, carrier, 90},
    {10.0, skull, 30, 4, 18, 65},
    {11.0, saw, 226, 9, 10},
    {12.5, dart, 236, 10, 6, -23},
    {13.2, crab, 40, 3, 12, 88},
    {14.8, gunship, 52},
    {15.0, gunship, 204},
    {15.6, skull, 120},
    {17.0, hornet, 24, 6, 10},
    {18.0, hornet, 232, 6, 10},
};

constexpr std::array stages{magma_rift, reactor_shaft, the_maw};

}  // namespace

void send_waves(int stage, int frame, Enemies& enemies, Random& random) {
    for (const Wave& wave : stages.at(stage)) {
        const int since = frame - static_cast<int>(wave.at * second);
        const int gap = wave.count > 1 ? wave.gap : 1;
        const int number = since / gap;
        if (since < 0 || since % gap != 0 || number >= wave.count) continue;
        // In a long file only every other one shoots.
        const bool armed = wave.count < 5 || number % 2 == 0;
        enemies.enter(wave.kind, wave.x + number * wave.x_step + random.within(3), armed);
    }
}

}  // namespace rekka
