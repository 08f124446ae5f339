//! The `mazec` command.

fn main() -> std::process::ExitCode {
    mazec::cli::main()
}
