// What a module does to every map that `render`, `print` or `migrate` is about to put out, with the
// flags that steer it. All three tools take them alike.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tw::cli {

class Command;
struct Input;

class MapAdapter {
public:
    virtual ~MapAdapter() = default;

    // Flags that only change a picture are for a tool that `draws`.
    virtual void add_flags(Command& command, bool draws) = 0;

    // The name of one of its flags that was given. It is empty if none was.
    virtual std::string given_flag() const = 0;

    // `area` is the one that the user chose, if any. Many threads may call this at once.
    virtual void adapt(Input& input, const std::optional<std::string>& area) const = 0;
};

// The adapters of all modules.
class MapAdapters {
public:
    void add_flags(Command& command, bool draws);

    // Throws a UsageError if any of their flags was given. `other` is what it cannot go with.
    void refuse_flags(const std::string& other) const;

    // A replay is left as it was recorded.
    void adapt(Input& input, const std::optional<std::string>& area) const;

private:
    std::vector<std::shared_ptr<MapAdapter>> adapters_;
};

}  // namespace tw::cli
