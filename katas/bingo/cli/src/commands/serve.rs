//! `bingo serve`.

use std::io::{self, Write};
use std::net::IpAddr;
use std::path::PathBuf;

use anyhow::Result;
use bingo_night::Night;
use bingo_night::web::{Links, Options, Server, Start};
use kata_console::files;
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::{tell, warn};
use kata_console::words::counted;

use super::paper::read_font;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The night. If there is no such file, the host's link opens a page that makes it
    file: PathBuf,
    /// Let the room's phones in: listen on this address or, with none, on every one
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_value = "127.0.0.1", default_missing_value = "0.0.0.0", value_parser = kata_console::args::host)]
    host: IpAddr,
    /// 0 is any that is free
    #[arg(long, default_value_t = 7590)]
    port: u16,
    /// The link for the board's QR code [default: this machine's address]
    #[arg(long)]
    url: Option<String>,
    /// Make a new secret link for the host, so that the old one stops working
    #[arg(long)]
    new_host_link: bool,
    /// A TrueType or OpenType font for the books that the host's page prints
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> Result<()> {
    let is_new = args.file != *"-" && !args.file.try_exists()?;
    let (start, phones) = if is_new {
        files::check_ending(&args.file, &["db"])?;
        (Start::SetUp(args.file.clone()), 0)
    } else {
        let night = Night::open(&args.file)?;
        let phones = night.state().books().on_phones().count();
        (Start::Night(night), phones)
    };
    let has_phones = phones > 0 || is_new;
    let has_url = args.url.is_some();
    let is_shut_in = args.host.is_loopback() && args.url.is_none();
    let options = Options {
        host: args.host,
        port: args.port,
        url: args.url,
        new_host_link: args.new_host_link,
        font: read_font(args.font.as_deref())?,
    };
    let server = Server::bind(start, options)?;
    print(|out| match args.format {
        Format::Text => write_links(out, &server.links, has_phones),
        Format::Json => write_json(out, &server.links),
    })?;
    if is_new {
        tell(&format!(
            "There is no night in {} yet. Open the host's link to make one.",
            files::name(&args.file)
        ));
    }
    if !has_phones {
        tell("This night has no cards for phones; the host's page can add some.");
    } else if is_shut_in {
        tell("Only this machine can connect. Add --host to let phones in.");
    } else if !server.links.others.is_empty() && !has_url {
        tell(&format!(
            "If phones cannot connect, give --url with one of: {}",
            server.links.others.join(" ")
        ));
    }
    if phones > server.room_for_phones() {
        let room = counted(server.room_for_phones(), "phone");
        warn(&format!(
            "this system's limit on open files (ulimit -n) leaves room for only {room} at once"
        ));
    }
    let once = if is_new { "Once the night is made, " } else { "" };
    tell(&format!(
        "{once}Ctrl-C stops the hall and loses nothing; the same links work when it starts again."
    ));
    server.run()
}

fn write_links(out: &mut dyn Write, links: &Links, has_phones: bool) -> io::Result<()> {
    writeln!(out, "Board    {}", links.board)?;
    writeln!(out, "Host     {}  (keep this secret)", links.host)?;
    if has_phones { writeln!(out, "Players  {}", links.players) } else { Ok(()) }
}
