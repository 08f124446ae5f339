//! Shell completions and the manual page, made from the definition of the command line.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::console::print;
use super::{Cli, Failure};

pub fn completions(shell: Shell) -> Result<(), Failure> {
    // `clap_complete` panics on a write error, such as a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mazec", &mut script);
    print(script)
}

/// One page, with a section for each subcommand.
pub fn man_page() -> Result<(), Failure> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_extra_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).replace(".SH EXTRA", ".SH DESCRIPTION");
    for subcommand in command.get_subcommands() {
        let (mut synopsis, mut options) = (Vec::new(), Vec::new());
        let man = Man::new(subcommand.clone());
        man.render_synopsis_section(&mut synopsis)?;
        man.render_options_section(&mut options)?;
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        page += &format!(".SH \"MAZEC {}\"\n{about}.\n", subcommand.get_name().to_uppercase());
        let examples = subcommand.get_before_help().map(ToString::to_string).unwrap_or_default();
        page += &format!(".PP\n.nf\n{}\n.fi\n", examples.replace('-', "\\-"));
        page += &String::from_utf8_lossy(&[synopsis, options].concat()).replace(".SH ", ".SS ");
    }
    print(page)
}
