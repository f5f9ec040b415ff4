#include "edit/script_source.hpp"

#include <algorithm>

#include "core/data.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "io/file.hpp"
#include "io/references.hpp"
#include "io/text_source.hpp"

namespace tw {
namespace {

constexpr std::string_view kRecipeFolder = "examples/recipes/";
constexpr int kDeepestInclude = 16;
constexpr int kMostIncludes = 1000;
constexpr std::size_t kLongestParameter = 4096;

constexpr std::array<EditCommand, 2> kSourceCommands = {{
    {"param",
     {"NAME DEFAULT", 2, 2, "Declare a parameter, which later lines write as {NAME}"},
     Effect::Mode,
     nullptr},
    {"include",
     {"FILE|RECIPE [SETTING=VALUE]...", 1, 1, "Run another script, with these parameters"},
     Effect::Mode,
     nullptr},
}};

bool is_recipe(const std::string& name) {
    return std::ranges::count(recipe_names(), name) > 0;
}

void check_declared(std::span<const ScriptSetting> given, const std::set<std::string>& declared) {
    for (const ScriptSetting& setting : given) {
        if (declared.empty()) {
            fail("the script has no parameters; declare {} with param", quote(setting.name));
        }
        if (!declared.contains(setting.name)) {
            throw Error(unknown_name("parameter", setting.name,
                                     std::vector(declared.begin(), declared.end())));
        }
    }
}

}  // namespace

std::vector<std::string> built_in_scripts(std::string_view folder) {
    std::vector<std::string> names;
    for (const DataFile& file : data_files()) {
        if (file.name.starts_with(folder)) {
            names.push_back(file_stem(file.name));
        }
    }
    return names;
}

std::vector<std::string> recipe_names() {
    return built_in_scripts(kRecipeFolder);
}

std::string_view recipe_text(std::string_view name) {
    return data_file(fmt::format("{}{}.txt", kRecipeFolder, name));
}

std::span<const EditCommand> source_commands() {
    return kSourceCommands;
}

void ScriptSource::set_parameter(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos || assignment.find('\n') != std::string_view::npos) {
        fail("expected NAME=VALUE on one line, found {}", quote(assignment));
    }
    given_.insert(given_.begin(), {to_lower(trim(assignment.substr(0, equals))),
                                   checked_text(std::string(assignment.substr(equals + 1)))});
}

void ScriptSource::check_parameters() const {
    check_declared(given_, declared_);
}

void ScriptSource::add_text(std::string_view text, const std::string& source) {
    add_script(text, source, std::nullopt);
}

void ScriptSource::add_file(const std::string& path) {
    add_script(read_text(path), path == "-" ? "standard input" : path,
               std::filesystem::path(path).parent_path());
}

void ScriptSource::add_file_or_recipe(const std::string& name) {
    if (is_recipe(name)) {
        add_text(recipe_text(name), name);
        return;
    }
    std::error_code ignored;
    if (!name.empty() && name == slug(name) && !std::filesystem::exists(name, ignored)) {
        throw Error(unknown_name("recipe or file", name, recipe_names()));
    }
    add_file(name);
}

bool ScriptSource::makes_board() const {
    return !statements_.empty() && statements_.front().verb == "board";
}

void ScriptSource::add_script(std::string_view text, const std::string& source,
                              const Folder& folder) {
    for (Statement& statement : parse_script(text, source)) {
        at_place(std::string(statement.place), [&] { add(std::move(statement), folder); });
    }
}

// Values are filled in after the line is cut into words, so each stays within its word.
void ScriptSource::add(Statement statement, const Folder& folder) {
    language_.command_for(statement).syntax.check(statement);
    for (std::string& word : statement.words) {
        word = fill_placeholders(word, parameters_);
    }
    for (ScriptSetting& setting : statement.settings) {
        setting.value = fill_placeholders(setting.value, parameters_);
    }
    if (statement.verb == "param") {
        declare(statement);
    } else if (statement.verb == "include") {
        include(statement, folder);
    } else {
        statements_.push_back(std::move(statement));
        folders_.push_back(folder);
    }
}

void ScriptSource::declare(const Statement& statement) {
    const std::string& name = statement.words.front();
    if (name.empty() ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
        fail("{} cannot name a parameter; use small letters, digits, - and _", quote(name));
    }
    const std::string placeholder = "{" + name + "}";
    if (std::ranges::count(parameters_, placeholder, &Placeholders::value_type::first) > 0) {
        fail("the parameter {} is declared twice; keep one", name);
    }
    const ScriptSetting* given = find_named(given_, name);
    const std::string& value = given != nullptr ? given->value : statement.words.back();
    if (value.size() > kLongestParameter) {
        fail("a parameter is limited to {}", count_of(kLongestParameter, "byte"));
    }
    parameters_.emplace_back(placeholder, value);
    declared_.insert(name);
}

// The included script sees only the parameters that it declares. Each takes its value from this
// line, or else from those that the including script was given.
void ScriptSource::include(const Statement& statement, const Folder& folder) {
    if (++depth_ > kDeepestInclude || ++includes_ > kMostIncludes) {
        fail("includes are limited to {}, and {} deep; does a script include itself?",
             kMostIncludes, kDeepestInclude);
    }
    Placeholders outer_parameters = std::exchange(parameters_, {});
    std::set<std::string> outer_declared = std::exchange(declared_, {});
    given_.insert(given_.begin(), statement.settings.begin(), statement.settings.end());
    if (const std::string& name = statement.words.front(); is_recipe(name) || !folder) {
        add_file_or_recipe(name);
    } else {
        check_reference(*folder, *folder / name);
        add_file(*folder / name);
    }
    check_declared(statement.settings, declared_);
    given_.erase(given_.begin(), given_.begin() + std::ssize(statement.settings));
    for (const ScriptSetting& fixed : statement.settings) {
        declared_.erase(fixed.name);
    }
    declared_.merge(outer_declared);
    parameters_ = std::move(outer_parameters);
    --depth_;
}

}  // namespace tw
