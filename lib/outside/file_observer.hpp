// Notes which files a program and its descendants open, run or replace.
//
// A seccomp filter pauses each such system call. The supervisor reads the path from the caller's
// memory, logs it, and lets the call go on. Nothing here allocates, so it is safe after a fork.

#pragma once

#include <cstdint>

namespace tw {

// In the log, one of these comes before each absolute path, and a zero byte after it.
constexpr char kFileRead = 'r';
constexpr char kFileWritten = 'w';

// Installs the filter in this process, which can then gain no privileges. Returns the descriptor on
// which its calls arrive, or -1 if the system does not allow that.
int observe_this_process();

// Like execve(2), but unfiltered: the supervisor cannot answer while it starts a program.
void exec_unobserved(const char* path, char* const* arguments, char* const* environment);

// Logs one paused call and lets it go on.
void serve_file_call(int calls, int log);

}  // namespace tw
