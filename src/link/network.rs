//! Addresses: those that are typed, and this computer's own.

use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::str::FromStr;

use if_addrs::{IfAddr, Ifv4Addr};

use super::Trouble;

pub(super) const USUAL_PORT: u16 = 29339;

/// How the names start of networks that lie inside this computer, or that a VPN has made.
const VIRTUAL: [&str; 10] =
    ["br-", "bridge", "docker", "lxc", "tailscale", "vboxnet", "veth", "virbr", "virtualbox", "vm"];

/// `HOST[:PORT]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address<Host> {
    pub(super) host: Host,
    pub(super) port: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseAddressError {
    #[error("write a name or an IPv4 address, as in localhost or 192.168.1.20:29339")]
    Host,
    #[error("write one IPv4 address of this computer, as in 192.168.1.20 or 127.0.0.1:29339")]
    NotOwn,
    #[error("a port is a number up to 65535")]
    Port,
}

impl FromStr for Address<String> {
    type Err = ParseAddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (host, port) = match text.trim().split_once(':') {
            Some((host, port)) => (host, Some(port)),
            None => (text.trim(), None),
        };
        if host.is_empty() || !host.chars().all(|c| c.is_alphanumeric() || ".-_".contains(c)) {
            return Err(ParseAddressError::Host);
        }
        let port = port.map(str::parse).transpose().or(Err(ParseAddressError::Port))?;
        Ok(Self { host: host.to_owned(), port })
    }
}

/// An address to listen on. It must be a single one, since a code has to hold it.
pub fn parse_own_address(text: &str) -> Result<Address<Ipv4Addr>, ParseAddressError> {
    let Address { host, port } = match text.parse::<Address<String>>() {
        Err(ParseAddressError::Host) => return Err(ParseAddressError::NotOwn),
        parsed => parsed?,
    };
    let is_localhost = host.eq_ignore_ascii_case("localhost");
    let host = if is_localhost { Ok(Ipv4Addr::LOCALHOST) } else { host.parse() };
    match host {
        Ok(host) if !(host.is_unspecified() || host.is_broadcast() || host.is_multicast()) => {
            Ok(Address { host, port })
        }
        _ => Err(ParseAddressError::NotOwn),
    }
}

/// If no port is asked for and another game has the usual one, any that is free will do.
pub(super) fn listen(
    asked: Option<&Address<Ipv4Addr>>,
) -> Result<(TcpListener, SocketAddrV4), Trouble> {
    let ip = match asked {
        Some(address) => address.host,
        None => private_address(own_addresses()).ok_or(Trouble::NoNetwork)?,
    };
    let bound = match asked.and_then(|address| address.port) {
        Some(port) => TcpListener::bind((ip, port)),
        None => TcpListener::bind((ip, USUAL_PORT)).or_else(|_| TcpListener::bind((ip, 0))),
    };
    let ready = bound.and_then(|listener| {
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        Ok((listener, SocketAddrV4::new(ip, port)))
    });
    ready.map_err(|error| Trouble::CannotListen(ip, error.kind()))
}

/// Whether this computer is on the same network as that address.
pub(super) fn is_near(other: Ipv4Addr) -> bool {
    let shares = |own: &Own| own.address.ip & own.address.netmask == other & own.address.netmask;
    other.is_loopback() || own_addresses().iter().any(shares)
}

struct Own {
    address: Ifv4Addr,
    is_virtual: bool,
}

fn own_addresses() -> Vec<Own> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        let name = interface.name.to_lowercase();
        let is_virtual = interface.is_p2p() || VIRTUAL.iter().any(|start| name.starts_with(start));
        if interface.is_oper_up()
            && let IfAddr::V4(address) = interface.addr
        {
            found.push(Own { address, is_virtual });
        }
    }
    found
}

/// The address that a friend in the same building is likeliest to reach.
fn private_address(mut addresses: Vec<Own>) -> Option<Ipv4Addr> {
    addresses.retain(|own| is_private(own.address.ip));
    let rank = |own: &&Own| (own.is_virtual, !own.address.ip.is_private());
    Some(addresses.iter().min_by_key(rank)?.address.ip)
}

/// Whether it is in a range that the internet does not lead to.
fn is_private(ip: Ipv4Addr) -> bool {
    let is_carrier_grade = matches!(ip.octets(), [100, 64..128, ..]);
    ip.is_private() || ip.is_link_local() || ip.is_documentation() || is_carrier_grade
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_private_network_is_chosen_and_never_a_public_one() {
        let chosen = |addresses: &[(&str, bool)]| {
            let own = |&(ip, is_virtual): &(&str, bool)| {
                let netmask = Ipv4Addr::new(255, 255, 255, 0);
                let address =
                    Ifv4Addr { ip: ip.parse().unwrap(), netmask, prefixlen: 24, broadcast: None };
                Own { address, is_virtual }
            };
            private_address(addresses.iter().map(own).collect()).map(|ip| ip.to_string())
        };
        assert_eq!(chosen(&[("127.0.0.1", false), ("8.8.8.8", false)]), None);
        let laptop = [("172.17.0.1", true), ("169.254.3.4", false), ("192.168.1.20", false)];
        assert_eq!(chosen(&laptop).unwrap(), "192.168.1.20");
        assert_eq!(chosen(&laptop[..2]).unwrap(), "169.254.3.4");
    }

    #[test]
    fn addresses_are_read_or_refused() {
        let own = parse_own_address;
        assert_eq!(own(" LocalHost:0 "), Ok(Address { host: Ipv4Addr::LOCALHOST, port: Some(0) }));
        for text in ["0.0.0.0", "::1", "[::1]:80", "example.org", "", "224.0.0.1"] {
            assert_eq!(own(text), Err(ParseAddressError::NotOwn), "{text}");
        }
        assert_eq!(own("127.0.0.1:65536"), Err(ParseAddressError::Port));
        assert_eq!(
            "my-pc.local".parse(),
            Ok(Address { host: "my-pc.local".to_owned(), port: None })
        );
    }
}
