//! The `lifeplus` command.

fn main() -> std::process::ExitCode {
    lifeplus::command_line()
}
