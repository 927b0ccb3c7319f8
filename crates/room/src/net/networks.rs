//! The networks that this computer is on.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

/// Tried first, so that one rule in a firewall serves every room.
pub const USUAL_PORT: u16 = 8484;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// The system's name for the interface.
    pub name: String,
    pub address: IpAddr,
}

impl Network {
    pub fn loopback() -> Self {
        Self { name: String::new(), address: Ipv4Addr::LOCALHOST.into() }
    }

    /// Whether people outside the house might reach it.
    pub fn is_public(&self) -> bool {
        !matches!(self.address, IpAddr::V4(address) if address.is_private() || address.is_loopback())
    }

    /// The less, the likelier that phones are on it. A public one comes after loopback, so that it is never the default.
    fn order(&self) -> impl Ord + use<> {
        const VIRTUAL: [&str; 12] =
            ["docker", "br-", "virbr", "veth", "vmnet", "vbox", "tun", "utun", "tap", "wg", "lxc", "virtual"];
        let is_virtual = VIRTUAL.iter().any(|start| self.name.to_lowercase().starts_with(start));
        let is_home = matches!(self.address, IpAddr::V4(address) if address.octets()[0] == 192);
        (self.is_public(), self.address.is_loopback(), is_virtual, !is_home, self.address)
    }
}

/// The likeliest first. Loopback is always among them.
pub fn networks() -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    let mut networks: Vec<_> = usable.map(|it| Network { address: it.ip(), name: it.name }).collect();
    networks.push(Network::loopback());
    networks.sort_by_key(Network::order);
    networks
}

/// On the usual port if that is free, and else on any.
pub fn listen(address: IpAddr) -> io::Result<TcpListener> {
    TcpListener::bind(SocketAddr::new(address, USUAL_PORT)).or_else(|_| TcpListener::bind(SocketAddr::new(address, 0)))
}
