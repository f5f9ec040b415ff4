#include "games/world/model/sound.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numbers>

namespace tw::world {
namespace {

constexpr int kSampleRate = 44'100;
constexpr int kSampleBytes = 2;
constexpr double kLoudest = 32'767;
constexpr double kSilence = 0.001;
constexpr double kTwoPi = 2 * std::numbers::pi;
constexpr double kVibratoHertz = 12;

enum class Wave : std::uint8_t { Sine, Square, Saw };
enum class Curve : std::uint8_t { Linear, Exponential };

// A point of an envelope: a value, the second at which it is reached, and the curve up to it.
struct Keyframe {
    double time;
    double value;
    Curve ramp = Curve::Exponential;
};

// An oscillator, which sounds from the first keyframe of its gain to the last.
struct Voice {
    Wave wave;
    std::vector<Keyframe> hertz;
    std::vector<Keyframe> gain;
    double vibrato = 0;  // In hertz, to each side.
};

std::vector<Keyframe> decay(double from, double to, double gain) {
    return {{from, gain}, {to, kSilence}};
}

std::vector<Voice> voices_of(Sound sound) {
    using enum Wave;
    using enum Curve;
    const std::array<std::vector<Voice>, kSounds.size()> all = {{
        {{Saw, {{0, 200}, {0.1, 80}}, decay(0, 0.15, 0.3)}},
        {{Square, {{0, 800}, {0.08, 200}}, decay(0, 0.12, 0.2)}},
        {{Saw, {{0, 100}, {0.4, 20}}, decay(0, 0.5, 0.4)},
         {Square, {{0, 400}, {0.1, 50}}, decay(0, 0.15, 0.3)}},
        {{Sine, {{0, 400}, {0.2, 800, Linear}}, {{0, 0.2}, {0.1, 0.15, Linear}, {0.4, kSilence}}},
         {Sine, {{0.1, 600}, {0.3, 1000, Linear}}, decay(0.1, 0.5, 0.15)}},
        {{Sine, {{0, 300}, {0.05, 1200}, {0.15, 100}}, decay(0, 0.2, 0.2)}},
        {{Sine, {{0, 500}, {0.08, 1200, Linear}}, decay(0, 0.15, 0.2)}},
        {{Saw, {{0, 300}, {0.2, 30}}, decay(0, 0.25, 0.35)},
         {Square, {{0.02, 150}, {0.15, 20}}, decay(0.02, 0.2, 0.2)}},
        {{Sine, {{0, 600}, {0.3, 900, Linear}}, decay(0, 0.5, 0.2), 30}},
    }};
    return all[static_cast<int>(sound)];
}

// `time` must not be before the first keyframe. After the last, its value holds.
double value_at(std::span<const Keyframe> keyframes, double time) {
    const auto next = std::ranges::upper_bound(keyframes.subspan(1), time, {}, &Keyframe::time);
    if (next == keyframes.end()) {
        return keyframes.back().value;
    }
    const Keyframe& last = *std::prev(next);
    const double progress = (time - last.time) / (next->time - last.time);
    return next->ramp == Curve::Linear ? std::lerp(last.value, next->value, progress)
                                       : last.value * std::pow(next->value / last.value, progress);
}

// `phase` is from 0 to 1. Each wave begins at its middle or its top, and rises first.
double height_of(Wave wave, double phase) {
    if (wave == Wave::Sine) {
        return std::sin(kTwoPi * phase);
    }
    if (wave == Wave::Square) {
        return phase < 0.5 ? 1 : -1;
    }
    return 2 * (phase < 0.5 ? phase : phase - 1);
}

void add_voice(const Voice& voice, std::vector<double>& samples) {
    const std::size_t first = std::lround(voice.gain.front().time * kSampleRate);
    const std::size_t last = std::lround(voice.gain.back().time * kSampleRate);
    samples.resize(std::max(samples.size(), last));
    double phase = 0;
    for (std::size_t index = first; index < last; ++index) {
        const double time = static_cast<double>(index) / kSampleRate;
        samples[index] += height_of(voice.wave, phase) * value_at(voice.gain, time);
        const double hertz =
            value_at(voice.hertz, time) + voice.vibrato * std::sin(kTwoPi * kVibratoHertz * time);
        phase = std::fmod(phase + hertz / kSampleRate, 1);
    }
}

std::string little_endian(std::int64_t number, int bytes) {
    std::string text;
    for (int index = 0; index < bytes; ++index) {
        text += static_cast<char>(number >> (CHAR_BIT * index));
    }
    return text;
}

std::string riff_chunk(std::string_view name, std::string_view content) {
    return fmt::format("{}{}{}", name, little_endian(std::ssize(content), 4), content);
}

}  // namespace

std::string wav_file(Sound sound) {
    constexpr int kPlainSamples = 1;
    constexpr int kChannels = 1;
    std::vector<double> samples;
    for (const Voice& voice : voices_of(sound)) {
        add_voice(voice, samples);
    }
    std::string data;
    for (const double sample : samples) {
        data += little_endian(std::lround(sample * kLoudest), kSampleBytes);
    }
    std::string format;
    for (const auto& [value, bytes] : {std::pair(kPlainSamples, 2),
                                       {kChannels, 2},
                                       {kSampleRate, 4},
                                       {kSampleRate * kSampleBytes, 4},
                                       {kSampleBytes, 2},
                                       {kSampleBytes * CHAR_BIT, 2}}) {
        format += little_endian(value, bytes);
    }
    return riff_chunk(
        "RIFF", fmt::format("WAVE{}{}", riff_chunk("fmt ", format), riff_chunk("data", data)));
}

}  // namespace tw::world
