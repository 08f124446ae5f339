//! The shape of a subcommand's help: examples first, and few enough flags after `-h` to fit a screen.

use clap::Command;

const TEMPLATE: &str = "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";

pub trait Introduced {
    /// Each example is what follows `mazec`. Only `--help` lists the flags that are not `everyday` ones.
    fn introduced(self, examples: &[&str], everyday: &[&str]) -> Self;
}

impl Introduced for Command {
    fn introduced(self, examples: &[&str], everyday: &[&str]) -> Self {
        let lines: Vec<_> = examples.iter().map(|example| format!("  mazec {example}")).collect();
        self.help_template(TEMPLATE).before_help(lines.join("\n")).mut_args(|arg| {
            let is_rare = arg.get_long().is_some_and(|flag| !everyday.contains(&flag));
            arg.hide_short_help(is_rare)
        })
    }
}
