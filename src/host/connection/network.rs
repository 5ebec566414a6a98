//! This computer's own addresses.

use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};

use if_addrs::{IfAddr, Ifv4Addr};

use crate::link::{Address, Trouble, USUAL_PORT};

/// How the names start of networks that lie inside this computer, or that a VPN has made.
const VIRTUAL: [&str; 10] =
    ["br-", "bridge", "docker", "lxc", "tailscale", "vboxnet", "veth", "virbr", "virtualbox", "vm"];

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
}
