#include "games/bomber/rules/bomber.hpp"

namespace tw::bomber {
namespace {

constexpr NameTable<int Record::*, 8> kCounts = {{{"kills", &Record::kills},
                                                  {"suicides", &Record::suicides},
                                                  {"crushed", &Record::crushed},
                                                  {"bombs", &Record::bombs},
                                                  {"items", &Record::items},
                                                  {"kicks", &Record::kicks},
                                                  {"punches", &Record::punches},
                                                  {"triggers", &Record::triggers}}};

}  // namespace

void Record::add(const Record& other) {
    for (const auto& [name, count] : kCounts) {
        this->*count += other.*count;
    }
}

void Record::archive(Archive& archive) {
    for (const auto& [name, count] : kCounts) {
        archive.number(name, this->*count, {0, kNever / 2});
    }
}

Json Record::json() const {
    return map_to_vector(kCounts, [this](const auto& count) {
        return Json::Member{std::string(count.name), this->*count.value};
    });
}

void Bomber::archive(Archive& archive, const BitGrid& grid) {
    position.archive(archive, grid);
    archive.group("kit", [&] { kit.archive(archive); });
    archive.number("speed", speed, {1, kMaxSpeed});
    archive.number("died_at", died_at, kAnyTick);
    archive.number("shielded_until", shielded_until, kAnyTick);
    archive.number("stunned_until", stunned_until, kAnyTick);
    archive.number("disease", disease, {0, kDiseases.size()});
    archive.number("cured_at", cured_at, kAnyTick);
    archive.group("record", [&] { record.archive(archive); });
}

}  // namespace tw::bomber
