//! `lifeplus serve`, and `lifeplus` alone: the web page.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use crate::{Error, Result, message};

use crate::cli::console::Console;
use crate::cli::{memory, restart};
use crate::server::{self, Database, Hosts, Settings};

const DEFAULT_MEMORY: u64 = 2 << 30;

#[derive(clap::Args, Default)]
pub struct Args {
    #[arg(long, value_name = "H")]
    host: Option<String>,
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[arg(long, value_name = "SIZE", value_parser = memory::parse, allow_negative_numbers = true)]
    memory: Option<u64>,
    #[arg(long)]
    no_open: bool,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    url: &'a str,
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    let name = args.host.unwrap_or_else(|| Ipv4Addr::LOCALHOST.to_string());
    let socket = server::bind(name.trim_matches(['[', ']']), args.port)?;
    let database = match Database::open(args.data.as_deref()) {
        Err(error) if args.data.is_some() => return Err(error),
        // The rest of the page needs no folder.
        opened => opened.map_err(|error| error.at(message!("games-unavailable"))),
    };
    let bound = socket.local_addr()?;
    let reachable =
        if bound.ip().is_unspecified() { SocketAddr::new(Ipv4Addr::LOCALHOST.into(), bound.port()) } else { bound };
    let url = format!("http://{reachable}/");
    if console.wants_json() {
        console.print_json(&Report { url: &url })?;
    } else {
        console.say(&message!("serve-ready", url = &url))?;
        for address in network_addresses(bound) {
            console.say(&message!("serve-network", url = format!("http://{address}/")))?;
        }
    }
    if let Err(error) = &database {
        console.fail(error);
    }
    let is_public = !bound.ip().is_loopback();
    if is_public {
        console.note(&message!("serve-public", address = bound.to_string()));
    }
    if !args.no_open && open::that_detached(&url).is_err() {
        console.note(&message!("serve-no-browser"));
    }
    let given = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let settings = Settings {
        restart: (!is_public).then(|| restart::command(given, bound.port(), args.data.as_deref())),
        hosts: Hosts { name, is_public },
        memory: args.memory.unwrap_or(DEFAULT_MEMORY),
        threads: crate::threads::allowed(None),
        patience: server::PATIENCE,
    };
    // The reason names this machine's folders and the command's options, which are not for every page to see.
    server::serve(socket, settings, database.map_err(|_| Error::invalid(message!("games-unavailable-here"))))
}

/// What to type on a phone, if the server listens on every interface.
fn network_addresses(bound: SocketAddr) -> impl Iterator<Item = SocketAddr> {
    let interfaces =
        if bound.ip().is_unspecified() { if_addrs::get_if_addrs().unwrap_or_default() } else { Vec::new() };
    let addresses = interfaces.into_iter().map(|interface| interface.ip());
    addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback()).map(move |ip| SocketAddr::new(ip, bound.port()))
}
