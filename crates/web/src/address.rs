//! The links that reach the server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Result, ensure};
use axum::http::Uri;

/// The link for this machine, and at least one for the room, the likeliest first.
pub fn urls(bound: SocketAddr) -> (String, Vec<String>) {
    let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, bound.port()));
    if !bound.ip().is_unspecified() {
        return (url(bound.ip()), vec![url(bound.ip())]);
    }
    let own = if bound.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let mut room: Vec<IpAddr> = usable
        .map(|interface| interface.ip())
        .filter(|ip| ip.is_ipv4() == bound.is_ipv4())
        .collect();
    room.sort_by_key(|&ip| unlikeliness(ip));
    if room.is_empty() {
        room.push(own);
    }
    (url(own), room.into_iter().map(url).collect())
}

/// Routers give out 192.168 and 10, while 172 is more often a container's network.
fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 10 => 1,
        _ => 2,
    }
}

pub fn read_url(typed: &str) -> Result<String> {
    let url = if typed.contains("://") { typed.to_owned() } else { format!("http://{typed}") };
    let is_root = url.parse::<Uri>().is_ok_and(|uri| {
        matches!(uri.scheme_str(), Some("http" | "https"))
            && uri.path() == "/"
            && uri.query().is_none()
    });
    ensure!(
        is_root && url.len() <= 200 && !url.contains('#'),
        "--url is an address with no path, such as http://192.168.1.20:7590"
    );
    Ok(format!("{}/", url.trim_end_matches('/')))
}
