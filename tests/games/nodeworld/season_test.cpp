// What must hold at every step of any season. The auditor keeps books of its own.

#include "games/nodeworld/season/game.hpp"
#include "games/nodeworld/season/guild_bot.hpp"
#include "json/writer.hpp"
#include "support/nodeworld.hpp"

namespace tw::nodeworld {
namespace {

class Auditor {
public:
    explicit Auditor(const Season& season) : season_(season), rules_(season.rules()) {
        const std::size_t players = season.guilds().size() * rules_.guild.members;
        books_.resize(players);
        owners_.resize(season.nodes().size(), kNoSeat);
        immune_until_.resize(season.nodes().size());
        remember_warps();
    }

    void audit_step(std::span<const Event> events) {
        for (const Event& event : events) {
            audit(event);
        }
        for (std::size_t player = 0; player < books_.size(); ++player) {
            audit_home(member(player).home, books_[player]);
        }
        for (std::size_t tile = 0; tile < owners_.size(); ++tile) {
            const GalaxyNode& node = season_.nodes()[tile];
            expect(node.owner == owners_[tile], "a node changed hands without an event");
            expect(is_ranked(node.base), "a node's building outranks its capital");
            expect(season_.garrison_room(node) >= 0, "a garrison is too large");
            if (node.owner != kNoSeat && season_.now() % kHour == 0) {
                yielded_ += season_.hourly_yield(node);
            }
        }
        audit_yields();
        remember_warps();
    }

    int attacks = 0;

private:
    struct Books {
        Resources most_harvested;
        Resources quest_rewards;
        int warps = 0;
        std::int64_t last_attack = -1;
    };

    // Quicker than an assertion of Catch2's, of which there would be millions.
    void expect(bool holds, const char* fault) const {
        if (!holds) {
            FAIL(fault << " in step " << season_.step());
        }
    }

    const Member& member(std::size_t player) const {
        return season_.guilds()[player / rules_.guild.members]
            .members[player % rules_.guild.members];
    }

    void remember_warps() {
        for (std::size_t player = 0; player < books_.size(); ++player) {
            books_[player].warps =
                member(player).warps + member(player).home.progress().items[Loot::WarpDrive];
        }
    }

    bool is_ranked(const Base& base) const {
        return std::ranges::all_of(base.buildings, [&](const Building& each) {
            return each.kind == BuildingKind::Capital ||
                   each.level <= std::max(1, base.capital_level(season_.now()));
        });
    }

    void audit_home(const Home& home, Books& books) const {
        books.most_harvested += home.output();
        Resources balance = rules_.base.start;
        for (const Resources& income : home.income().values) {
            balance += income;
        }
        expect((balance -= home.spending()) == home.stock(),
               "the stock is not what came less what went");
        expect(home.income()[IncomeSource::Quests] == books.quest_rewards, "a reward has no quest");
        for (const auto& [name, resource] : kResources) {
            expect(home.stock()[resource] >= 0, "a stock is negative");
            expect(home.income()[IncomeSource::Scrap][resource] <= home.spending()[resource],
                   "scrap paid");
            // Research may raise the rate of what was made before it and is still to be harvested.
            expect(home.income()[IncomeSource::Harvest][resource] <=
                       books.most_harvested[resource] * 11 / 10,
                   "more was harvested than made");
        }
        expect(std::ranges::min(home.army().values) >= 0, "an army is negative");
        expect(is_ranked(home.base()), "a building outranks its capital");
    }

    void audit_yields() const {
        Resources unpaid = yielded_;
        for (std::size_t player = 0; player < books_.size(); ++player) {
            unpaid -= member(player).home.income()[IncomeSource::Nodes];
        }
        expect(std::ranges::min(unpaid.values) >= 0, "more was paid than the nodes yielded");
    }

    int neighbors_of(Tile tile, int guild) const {
        return static_cast<int>(std::ranges::count_if(
            season_.nodes()[tile].setup.neighbors,
            [&](Tile other) { return other != kNoTile && owners_[other] == guild; }));
    }

    void audit_attack(const Event& event, Tile tile, Books& books) {
        ++attacks;
        const int owner = owners_[tile];
        const bool is_landless = std::ranges::count(owners_, event.seat) == 0;
        expect(owner != event.seat, "a guild attacked itself");
        expect(is_landless ? owner == kNoSeat || neighbors_of(tile, owner) < 6
                           : neighbors_of(tile, event.seat) > 0,
               "a target was out of reach");
        expect(event.tick >= immune_until_[tile], "a node was attacked twice, or under repair");
        expect(std::exchange(books.last_attack, event.tick) < event.tick,
               "a player attacked twice");
        expect(books.warps > 0, "a player attacked without a warp");
        const Seconds repaired_at = season_.nodes()[tile].repaired_at;
        immune_until_[tile] = std::max(event.tick + 1, repaired_at / rules_.step_seconds);
    }

    void audit(const Event& event) {
        const JsonView details(event.details);
        const int number = details.find("member") ? details["member"].integer(1, 100) - 1 : 0;
        Books& books = books_[event.seat * rules_.guild.members + number];
        if (event.type == "quest" && details["won"].boolean()) {
            books.quest_rewards += rules_.quests.reward * squared(details["level"].integer(1, 6));
            ++books.warps;  // It may have dropped a drive.
        }
        if (!details.find("node")) {
            return;
        }
        const auto node =
            std::ranges::find(season_.nodes(), read_coord(details["node"]),
                              [](const GalaxyNode& each) { return each.setup.address; });
        const auto tile = static_cast<Tile>(node - season_.nodes().begin());
        if (event.type == "captured" || event.type == "repelled") {
            audit_attack(event, tile, books);
        }
        if (event.type == "encircled") {
            expect(neighbors_of(tile, event.seat) == 6, "a node was encircled by a broken ring");
            immune_until_[tile] = 0;
        }
        if (event.type == "captured" || event.type == "encircled") {
            owners_[tile] = event.seat;
        }
    }

    const Season& season_;
    const SeasonRules& rules_;
    std::vector<Books> books_;
    std::vector<int> owners_;
    std::vector<std::int64_t> immune_until_;
    Resources yielded_;
};

TEST_CASE("resources are accounted for, capitals rank highest, and every attack is legal") {
    // Repair kits would hide from the auditor when repairs end.
    const Settings rules =
        season_settings({"days=8", "guild.members=3", "quests.drop_percent=0",
                         "quests.drop_percent_per_tier=0", "techs.salvage.ranks=0"});
    const std::vector<std::string> names = {"baseline", "rusher",    "turtle",
                                            "farmer",   "encircler", "random"};
    for (Seed seed = 0; seed < 3; ++seed) {
        std::vector<Bot> bots;
        std::vector<const Bot*> seats;
        bots.reserve(4);
        seats.reserve(4);
        for (int seat = 0; seat < 4; ++seat) {
            seats.push_back(&bots.emplace_back(season_game().bot(names[(2 * seed + seat) % 6])));
        }
        std::vector<Event> events;
        const auto match = season_game().start(
            {galaxy_map(4, seed), rules.view(), seats, seed, {.events = &events}});
        Auditor auditor(season_of(*match));
        while (!match->finished()) {
            match->advance(1);
            auditor.audit_step(std::exchange(events, {}));
        }
        CHECK(auditor.attacks > 100);
    }
}

TEST_CASE("an order reads back from its JSON, and a script gives the same one") {
    const std::vector<std::pair<std::string, std::string>> forms = {
        {"build barracks 3,4 rotated",
         R"({"do":"build","member":1,"building":"barracks","at":[3,4],"rotated":true})"},
        {"upgrade 3,4 member=2", R"({"do":"upgrade","member":2,"at":[3,4]})"},
        {"fortify -1,2 7,7", R"({"do":"fortify","member":1,"node":[-1,2],"at":[7,7]})"},
        {"quest 2 priority=threats,capital",
         R"({"do":"quest","member":1,"tier":2,"side":"south","priority":["threats","capital"]})"},
        {"warp 0,-3 tank=2 side=west",
         R"({"do":"warp","member":1,"node":[0,-3],"deploy":[{"unit":"tank","count":2,)"
         R"("side":"west","priority":["nearest"]}]})"},
        {"appoint 3 officer", R"({"do":"appoint","member":1,"to":3,"role":"officer"})"}};
    for (const auto& [line, text] : forms) {
        const Json json = order_json(order_from(line));
        CHECK(json_text(json) == text);
        CHECK(order_json(read_order(JsonView(json))) == json);
    }
    CHECK_THROWS_WITH(order_from("train marine tier=2"), contains(R"(unknown key "tier")"));
    CHECK_THROWS_WITH(order_from("train marine 2 count=3"), contains("given twice"));
    CHECK_THROWS_WITH(order_from("quest 1 priority=nearest,capital"),
                      contains("could never apply"));
}

}  // namespace
}  // namespace tw::nodeworld
