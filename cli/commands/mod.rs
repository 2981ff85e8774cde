//! One module per command.

mod adapter;
mod bench;
mod bisect;
mod capture;
mod compatibility;
mod completions;
mod conform;
mod diff;
mod drive;
mod explain;
mod export;
mod fuzz;
mod infer;
mod list;
mod report;
mod rules;
mod scan;
mod schema;
mod smoke;
mod sweep;
mod tree;

use anyhow::Result;

use crate::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    Conform(conform::Arguments),
    Smoke(smoke::Arguments),
    Report(report::Arguments),
    Export(export::Arguments),
    Fuzz(fuzz::Arguments),
    Sweep(sweep::Arguments),
    Bisect(bisect::Arguments),
    Infer(infer::Arguments),
    Compatibility(compatibility::Arguments),
    List(list::Arguments),
    Explain(explain::Arguments),
    Scan(scan::Arguments),
    Diff(diff::Arguments),
    Capture(capture::Arguments),
    Bench(bench::Arguments),
    Tree(tree::Arguments),
    Rules(rules::Arguments),
    Adapter(adapter::Arguments),
    Schema(schema::Arguments),
    Completions(completions::Arguments),
    #[command(hide = true)]
    Drive(drive::Arguments),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Conform(arguments) => arguments.run(),
            Self::Smoke(arguments) => arguments.run(),
            Self::Report(arguments) => arguments.run(),
            Self::Export(arguments) => arguments.run(),
            Self::Fuzz(arguments) => arguments.run(),
            Self::Sweep(arguments) => arguments.run(),
            Self::Bisect(arguments) => arguments.run(),
            Self::Infer(arguments) => arguments.run(),
            Self::Compatibility(arguments) => arguments.run(),
            Self::List(arguments) => arguments.run(),
            Self::Bench(arguments) => arguments.run(),
            Self::Tree(arguments) => arguments.run(),
            Self::Rules(arguments) => arguments.run(),
            Self::Adapter(arguments) => arguments.run(),
            Self::Schema(arguments) => arguments.run(),
            Self::Explain(arguments) => arguments.run(),
            Self::Capture(arguments) => arguments.run(),
            Self::Scan(arguments) => arguments.run(),
            Self::Diff(arguments) => arguments.run(),
            Self::Completions(arguments) => arguments.run(),
            Self::Drive(arguments) => arguments.run(),
        }
    }
}
