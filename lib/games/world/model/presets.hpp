// The sounds and bursts of particles that items can name.
#pragma once

#include <cstdint>

#include "core/names.hpp"

namespace tw::world {

enum class Sound : std::uint8_t { Hit, Sword, Explosion, Heal, Whoosh, Pickup, Break, Magic };
enum class Particle : std::uint8_t { Sparks, Fire, Ice, Poison, Lightning, Glow, Shatter };

constexpr NameTable<Sound, 8> kSounds = {{{"hit_default", Sound::Hit},
                                          {"hit_sword", Sound::Sword},
                                          {"explosion", Sound::Explosion},
                                          {"heal", Sound::Heal},
                                          {"whoosh", Sound::Whoosh},
                                          {"pickup", Sound::Pickup},
                                          {"break", Sound::Break},
                                          {"magic", Sound::Magic}}};

constexpr NameTable<Particle, 7> kParticles = {{{"sparks", Particle::Sparks},
                                                {"fire_burst", Particle::Fire},
                                                {"ice_shards", Particle::Ice},
                                                {"poison_cloud", Particle::Poison},
                                                {"lightning_bolt", Particle::Lightning},
                                                {"heal_glow", Particle::Glow},
                                                {"shatter", Particle::Shatter}}};

// Looks a preset up by name. Letter case matters, as it does to ManaVoxel.
template <typename Preset, std::size_t Size>
std::optional<Preset> find_preset(const NameTable<Preset, Size>& table, std::string_view name) {
    const Named<Preset>* found = find_named(table, name);
    return found != nullptr && found->name == name ? std::optional(found->value) : std::nullopt;
}

constexpr std::string_view kDefaultSound = "hit_default";
constexpr std::string_view kNoParticle = "none";

}  // namespace tw::world
