#include "cli/command.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "cli/console.hpp"
#include "core/version.hpp"
#include "io/file.hpp"
#include "io/references.hpp"

namespace tw::cli {
namespace {

constexpr std::size_t kHelpColumn = 28;

// The heading of the flags that every command has.
constexpr const char* kGeneralGroup = "General";

class HelpFormatter : public CLI::Formatter {
public:
    // The general flags are declared first, but are of least interest, so they are shown last.
    std::string make_help(const CLI::App* app, std::string name,
                          CLI::AppFormatMode mode) const override {
        std::string text = make_description(app) + make_usage(app, name) + make_positionals(app) +
                           make_subcommands(app, mode);
        std::vector<std::string> groups = app->get_groups();
        std::ranges::rotate(groups, groups.begin() + 1);
        for (const std::string& group : groups) {
            text += make_group(group, false, app->get_options([&](const CLI::Option* option) {
                return option->get_group() == group && option->nonpositional();
            }));
        }
        return fmt::format("{}\n{}\n", text, app->get_footer());
    }

    // CLI11 would show a switch as "--grid,--no-grid{false}".
    std::string make_option_name(const CLI::Option* option, bool positional) const override {
        return option->get_fnames().empty() ? Formatter::make_option_name(option, positional)
                                            : "--[no-]" + option->get_lnames().front();
    }
};

struct Listing {
    std::string name;
    std::function<std::string()> lines;
};

CLI::Option* add_value(CLI::App& app, const std::string& names, const std::string& help,
                       Value value) {
    const std::string label = names.substr(names.rfind(',') + 1);
    const auto take_all = [label, value](const CLI::results_t& texts) {
        refuse_if(texts.size() > 1 && !value.repeatable,
                  fmt::format("{} is given {} times; keep one", label, texts.size()));
        for (const std::string& text : texts) {
            as_usage_of(label, [&] { value.take(text); });
        }
        return true;
    };
    const std::string choices = value.choices.empty() ? "" : ": " + value.choices;
    return app.add_option(names, take_all, help + choices)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

// Names the first argument that nothing took, with the flag or command that was probably meant.
void refuse_leftovers(const CLI::App& app) {
    const std::vector<std::string> leftovers = app.remaining();
    const auto found = std::ranges::find_if(leftovers, [](auto& text) { return text != "--"; });
    if (found == leftovers.end()) {
        return;
    }
    std::vector<std::string> choices;
    if (found->starts_with('-') && *found != "-") {
        for (const CLI::Option* option : app.get_options()) {
            for (const std::string& name : option->get_lnames()) {
                choices.push_back("--" + name);
            }
        }
        if (!app.get_subcommands().empty()) {
            throw UsageError(fmt::format("{} is before \"{}\"; put the command first",
                                         quote(*found), app.get_subcommands().front()->get_name()));
        }
        throw UsageError(unknown_name("flag", found->substr(0, found->find('=')), choices));
    }
    for (const CLI::App* subcommand : app.get_subcommands({})) {
        choices.push_back(subcommand->get_name());
    }
    throw UsageError(unknown_name(choices.empty() ? "argument" : "command", *found, choices));
}

// A parent's flag would be parsed and then have no effect.
void refuse_flags_before(const CLI::App& app, const std::string& subcommand) {
    for (const CLI::Option* option : app.parse_order()) {
        if (!option->check_lname("quiet") && !option->check_lname("allow")) {
            throw UsageError(fmt::format("{} is before \"{}\"; put the command first",
                                         option->get_name(), subcommand));
        }
    }
}

// CLI11 passes a bare flag on as "true" or "false".
CLI::Option* without_value(CLI::Option* flag) {
    return flag->each([flag](const std::string& given) {
        refuse_if(given != "true" && given != "false",
                  fmt::format("--{} takes no value; see --help", flag->get_lnames().front()));
    });
}

template <typename Target>
CLI::Option* add_switch(CLI::App& app, const std::string& names, const std::string& help,
                        Target& target) {
    const auto take = [&target](std::int64_t sum) { target = sum > 0; };
    return without_value(app.add_flag_function(names, take, help))
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

}  // namespace

std::string Option::flag() const {
    const std::size_t start = usage.find("--");
    return usage.substr(start, usage.find(' ') - start);
}

void add_options(Command& command, const std::vector<Option>& options) {
    for (const Option& option : options) {
        command.option(option.usage, option.help, option.value);
    }
}

struct Command::State {
    std::unique_ptr<CLI::App> owned_app;  // Subcommands belong to their parent's.
    CLI::App* app = nullptr;
    std::string group = kGeneralGroup;
    std::vector<std::unique_ptr<Command>> subcommands;
    std::vector<std::shared_ptr<void>> settings;
    std::vector<Listing> listings;
    CLI::Option* list_option = nullptr;
    std::optional<std::string> listed;
    std::function<void()> action;
};

Command::Command(const std::string& name, const std::string& summary)
    : state_(std::make_unique<State>()) {
    state_->owned_app = std::make_unique<CLI::App>(summary, name);
    state_->app = state_->owned_app.get();
    state_->app->formatter(std::make_shared<HelpFormatter>());
    state_->app->get_formatter()->column_width(kHelpColumn);
    state_->app->allow_extras();
    state_->app->require_subcommand(0, 1);
    add_common_flags();
}

Command::Command(std::unique_ptr<State> state) : state_(std::move(state)) {
    add_common_flags();
}

Command::~Command() = default;

void Command::add_common_flags() {
    CLI::App& app = *state_->app;
    const std::string release = fmt::format("{} (Tilewright) {}", tool_name(), version());
    for (CLI::Option* flag :
         {app.set_help_flag("-h,--help", "Show this help"),
          app.set_version_flag("--version", release, "Show the version"),
          app.add_flag_callback("-q,--quiet", be_quiet, "Show no progress and no warnings")}) {
        without_value(flag)->group(kGeneralGroup);
    }
    option("--allow DIR", "Let inputs in a git work tree name files in DIR",
           {[](const std::string& folder) { allow_folder(folder); }, "", true});
    group("Options");
}

void Command::keep_alive(std::shared_ptr<void> settings) {
    state_->settings.push_back(std::move(settings));
}

Command& Command::subcommand(const std::string& name, const std::string& summary) {
    auto state = std::make_unique<State>();
    state->app = state_->app->add_subcommand(name, summary);
    state->app->footer("");
    return *state_->subcommands.emplace_back(new Command(std::move(state)));
}

void Command::declare_later(std::function<void(Command&)> declare) {
    state_->app->preparse_callback(
        [this, later = std::move(declare)](std::size_t /*arguments*/) { later(*this); });
}

Command& Command::group(std::string_view heading) {
    state_->group = heading;
    return *this;
}

Command& Command::option(const std::string& usage, const std::string& help, Value value) {
    const std::size_t space = usage.find(' ');
    add_value(*state_->app, usage.substr(0, space), help, std::move(value))
        ->type_name(usage.substr(space + 1))
        ->group(state_->group);
    return *this;
}

Command& Command::flag(const std::string& names, const std::string& help, bool& target) {
    add_switch(*state_->app, names, help, target)->group(state_->group);
    return *this;
}

Command& Command::flag(const std::string& names, const std::string& help,
                       std::optional<bool>& target) {
    add_switch(*state_->app, names, help, target)->group(state_->group);
    return *this;
}

Command& Command::argument(const std::string& name, const std::string& help, Value value) {
    const bool repeatable = value.repeatable;
    CLI::Option* option =
        add_value(*state_->app, name, help, std::move(value))->group(kGeneralGroup);
    if (repeatable) {
        option->expected(0, -1)->allow_extra_args();
    }
    return *this;
}

Command& Command::list(const std::string& what, std::function<std::string()> lines) {
    if (state_->list_option == nullptr) {
        state_->list_option =
            add_value(*state_->app, "--list", "", text(state_->listed))->group(kGeneralGroup);
    }
    state_->listings.push_back({what, std::move(lines)});
    state_->list_option->type_name("WHAT")->description("Name the choices for: " +
                                                        join(names_in(state_->listings), ", "));
    return *this;
}

Command& Command::list_names(const std::string& what,
                             std::function<std::vector<std::string>()> names) {
    return list(what, [all = std::move(names)] { return join(all(), "\n") + "\n"; });
}

Command& Command::examples(const std::vector<std::string>& lines) {
    state_->app->footer("Examples:\n  " + join(lines, "\n  "));
    return *this;
}

Command& Command::action(std::function<void()> work) {
    state_->action = std::move(work);
    return *this;
}

void Command::run(int argument_count, char** arguments) {
    try {
        state_->app->parse(argument_count, arguments);
    } catch (const CLI::CallForHelp&) {
        File::standard_output().write(state_->app->help());
        return;
    } catch (const CLI::CallForVersion& request) {
        File::standard_output().write(std::string(request.what()) + "\n");
        return;
    } catch (const CLI::ArgumentMismatch& error) {
        // Its message begins with the flag and a colon.
        throw UsageError(
            fmt::format("{} needs a value; see --help", split(error.what(), ':').front()));
    } catch (const CLI::ParseError&) {
        throw UsageError("cannot make sense of the arguments; see --help");
    }
    act();
}

void Command::act() {
    refuse_leftovers(*state_->app);
    std::vector<std::string> names;
    for (const std::unique_ptr<Command>& subcommand : state_->subcommands) {
        names.push_back(subcommand->state_->app->get_name());
        if (subcommand->state_->app->parsed()) {
            refuse_flags_before(*state_->app, names.back());
            subcommand->act();
            return;
        }
    }
    if (const std::optional<std::string> what = state_->listed) {
        const auto find = [&] { return require_named(state_->listings, *what, "list").lines; };
        File::standard_output().write(as_usage(find)());
    } else if (state_->action) {
        state_->action();
    } else {
        throw UsageError("say what to do: " + join(names, ", ") + "; see --help");
    }
}

}  // namespace tw::cli
