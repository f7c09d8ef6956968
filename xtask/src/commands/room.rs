//! `dojo room`: serves the page on which a coach sees every learner's verdicts.

use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::Result;
use kata_console::output::Format;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Where the room is kept. If the file exists, that room goes on
    #[arg(long, default_value = "room.jsonl")]
    file: PathBuf,
    /// Let other machines in: listen on this address or, with none, on every one
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_value = "127.0.0.1", default_missing_value = "0.0.0.0", value_parser = kata_console::args::host)]
    host: IpAddr,
    /// 0 is any that is free
    #[arg(long, default_value_t = 7591)]
    port: u16,
    /// How to write the links
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[cfg(feature = "full")]
pub fn run(args: &Args) -> Result<()> {
    use kata_console::output::{print, write_json};
    use kata_console::terminal::tell;
    use kata_console::words::counted;

    let server = crate::room::server::Server::bind(&args.file, (args.host, args.port).into())?;
    let links = &server.links;
    print(|out| match args.format {
        Format::Json => write_json(out, links),
        Format::Text => {
            writeln!(out, "Page      {}  (keep this secret)", links.page)?;
            writeln!(out, "Learners  --room {}", links.join)
        }
    })?;
    if args.host.is_loopback() {
        tell("Only this machine can connect. Add --host to let the learners in.");
    } else if !links.others.is_empty() {
        tell(&format!("If learners cannot connect, try: {}", links.others.join(" ")));
    }
    let file = args.file.display();
    if server.learner_count() > 0 {
        let learners = counted(server.learner_count(), "learner");
        tell(&format!(
            "The room in {file} goes on, with {learners}. Another --file starts a new one."
        ));
    }
    tell(&format!(
        "Ctrl-C stops the room. It is kept in {file}, so the same links will work again."
    ));
    server.run()
}

#[cfg(not(feature = "full"))]
pub fn run(_: &Args) -> Result<()> {
    Err(crate::full_build::NeedsFullBuild.into())
}
