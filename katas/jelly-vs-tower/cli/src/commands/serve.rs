//! `jelly serve`.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::Result;
use kata_console::output::{Format, print, write_json};
use kata_console::seed::SeedArg;
use kata_console::terminal::{WHITE_ON_BLACK, tell};
use kata_web::{address, connections, qr};
use serde_json::json;

use crate::files::level::Level;
use crate::files::{BUILT_IN, BuiltIn, Source};
use crate::serve::{self, MAX_CONNECTIONS, ServedLevel};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// meadow, summit, spiral or a level file [default: a choice of the built-in levels]
    level: Option<PathBuf>,
    /// Let phones in: listen on this address or, with none, on every one
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_value = "127.0.0.1", default_missing_value = "0.0.0.0", value_parser = kata_console::args::host)]
    host: IpAddr,
    /// 0 is any that is free
    #[arg(long, default_value_t = 7592)]
    port: u16,
    /// The link for the QR code [default: this machine's address]
    #[arg(long)]
    url: Option<String>,
    #[command(flatten)]
    seed: SeedArg,
    /// How to write the links
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let levels = levels(args)?;
    let url = args.url.as_deref().map(address::read_url).transpose()?;
    let listener = connections::listen(SocketAddr::new(args.host, args.port))?;
    let (page, mut others) = address::urls(listener.local_addr()?);
    let likeliest = others.remove(0);
    let phones = url.or((!args.host.is_loopback()).then_some(likeliest));
    let code = phones.as_deref().map(qr::text).transpose()?.unwrap_or_default();
    print(|out| {
        if args.format == Format::Json {
            return write_json(out, &json!({ "page": page, "phones": phones, "others": others }));
        }
        writeln!(out, "Play    {page}")?;
        phones.iter().try_for_each(|link| writeln!(out, "Phones  {link}\n"))?;
        code.lines().try_for_each(|line| writeln!(out, "{WHITE_ON_BLACK}{line}{WHITE_ON_BLACK:#}"))
    })?;
    if args.host.is_loopback() {
        tell("Only this machine can connect. Add --host to let phones in.");
    } else if !others.is_empty() && args.url.is_none() {
        tell(&format!("If phones cannot connect, give --url with one of: {}", others.join(" ")));
    }
    tell("Ctrl-C stops the server, and ends its games.");
    let app = serve::app(levels, args.seed.given(), phones.as_deref().map(qr::svg).transpose()?);
    connections::run(listener, app, MAX_CONNECTIONS)
}

fn levels(args: &Args) -> Result<Vec<ServedLevel>> {
    let served = |id, argument, source| ServedLevel::new(id, argument, &Level::load(&source)?);
    let Some(typed) = &args.level else {
        return BUILT_IN
            .iter()
            .map(|level| served(level.name, level.name, level.source()))
            .collect();
    };
    let id = BuiltIn::named(typed).map_or("level", |level| level.name);
    // Players are shown the file's name, but not its folder. It must be one word of a command.
    let is_plain = |c: char| c.is_alphanumeric() || "._-".contains(c);
    let name = typed.file_name().and_then(|name| name.to_str());
    let name = name.filter(|name| name.chars().all(is_plain) && !name.starts_with('-'));
    Ok(vec![served(id, name.unwrap_or("LEVEL"), Source::level(typed)?)?])
}
