#include "json/archive.hpp"

#include <charconv>
#include <utility>

#include "core/text.hpp"
#include "json/writer.hpp"

namespace tw {

Json Archive::save(const Fields& fields) {
    Archive archive;
    return archive.save_members([&] { fields(archive); });
}

void Archive::load(JsonView saved, const Fields& fields) {
    Archive archive;
    archive.load_from(saved, [&] { fields(archive); });
}

std::uint64_t Archive::hash(const Fields& fields) {
    Archive archive;
    fields(archive);
    return archive.hasher_.value();
}

void Archive::require(bool holds, std::string_view cause) const {
    if (source_ && !holds) {
        source_->refuse(cause);
    }
}

void Archive::flag(std::string_view key, bool& value) {
    if (source_) {
        value = (*source_)[key].boolean();
    } else if (target_ != nullptr) {
        target_->set(key, value);
    } else {
        hasher_.add(value ? 1 : 0);
    }
}

void Archive::text(std::string_view key, std::string& value) {
    if (source_) {
        value = (*source_)[key].text();
    } else if (target_ != nullptr) {
        target_->set(key, value);
    } else {
        hasher_.add(value);
    }
}

void Archive::json(std::string_view key, Json& value) {
    if (source_) {
        const std::optional<JsonView> saved = source_->find(key);
        value = saved ? saved->json() : Json();
    } else if (target_ != nullptr) {
        target_->set(key, value);
    } else {
        hasher_.add(json_text(value));
    }
}

void Archive::bits(std::string_view key, std::uint64_t& value) {
    constexpr int kHexadecimal = 16;
    if (source_) {
        const std::string& digits = (*source_)[key].text();
        const char* const last = digits.data() + digits.size();
        const auto [end, error] = std::from_chars(digits.data(), last, value, kHexadecimal);
        if (error != std::errc() || end != last) {
            (*source_)[key].refuse("expected up to 16 hexadecimal digits");
        }
    } else if (target_ != nullptr) {
        target_->set(key, hash_text(value));
    } else {
        hasher_.add(static_cast<std::int64_t>(value));
    }
}

void Archive::group(std::string_view key, const std::function<void()>& visit) {
    if (source_) {
        load_from((*source_)[key], visit);
    } else if (target_ != nullptr) {
        Json members = save_members(visit);
        target_->set(key, std::move(members));
    } else {
        visit();
    }
}

std::int64_t Archive::transfer(std::string_view key, std::int64_t value, Range range) {
    if (source_) {
        return (*source_)[key].long_integer(range.lowest, range.highest);
    }
    if (target_ != nullptr) {
        target_->set(key, value);
    } else {
        hasher_.add(value);
    }
    return value;
}

void Archive::transfer(std::string_view key, std::vector<std::int64_t>& values, Range counts,
                       Range range) {
    values.resize(count(key, std::ssize(values), counts));
    if (source_) {
        std::ranges::transform((*source_)[key].items(), values.begin(), [range](JsonView item) {
            return item.long_integer(range.lowest, range.highest);
        });
    } else if (target_ != nullptr) {
        target_->set(key, Json::Array(values.begin(), values.end()));
    } else {
        hasher_.add(values);
    }
}

std::size_t Archive::count(std::string_view key, std::int64_t present, Range counts) {
    if (!source_) {
        hasher_.add(present);
        return present;
    }
    const JsonView items = (*source_)[key];
    const std::int64_t found = std::ssize(items.items());
    if (found < counts.lowest || found > counts.highest) {
        items.refuse(fmt::format("expected {}{}, found {}",
                                 counts.lowest < counts.highest ? "at most " : "",
                                 count_of(counts.highest, "item"), found));
    }
    return found;
}

void Archive::visit_items(std::string_view key, std::size_t count,
                          const std::function<void(std::size_t)>& visit) {
    const std::vector<JsonView> sources =
        source_ ? (*source_)[key].items() : std::vector<JsonView>();
    Json::Array saved;
    for (std::size_t index = 0; index < count; ++index) {
        if (source_) {
            load_from(sources[index], [&] { visit(index); });
        } else if (target_ != nullptr) {
            saved.push_back(save_members([&] { visit(index); }));
        } else {
            visit(index);
        }
    }
    if (target_ != nullptr) {
        target_->set(key, std::move(saved));
    }
}

Json Archive::save_members(const std::function<void()>& visit) {
    Json members = Json::object();
    Json* const outer = std::exchange(target_, &members);
    visit();
    target_ = outer;
    return members;
}

void Archive::load_from(JsonView source, const std::function<void()>& visit) {
    const std::optional<JsonView> outer = std::exchange(source_, source);
    visit();
    source_ = outer;
}

}  // namespace tw
