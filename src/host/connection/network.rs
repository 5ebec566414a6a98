//! This computer's own addresses.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddrV4, TcpListener, UdpSocket};

use if_addrs::IfAddr;

use crate::host::platform;
use crate::link::{Address, Trouble, USUAL_PORT};

/// How the names start of networks that lie inside this computer, and of those that a VPN has made.
const INSIDE: [&str; 13] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "waydroid",
];
const TUNNELS: [&str; 6] = ["tailscale", "tap", "tun", "utun", "wg", "zt"];
/// VirtualBox's own network, which Windows gives a name like any other.
const VIRTUALBOX: [u8; 3] = [192, 168, 56];
/// It is on no network, so only the default route leads there.
const FAR_AWAY: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(198, 51, 100, 1), 9);

/// `earlier` is where a game that goes on was hosted. Its guest will look there, so only an address
/// that this computer no longer has is given up.
pub(super) fn listen(
    mut asked: Option<&Address<Ipv4Addr>>,
    earlier: Option<SocketAddrV4>,
) -> Result<(TcpListener, SocketAddrV4), Trouble> {
    if let Some(earlier) = earlier {
        let ip = asked.take().map_or(*earlier.ip(), |address| address.host);
        match bind(SocketAddrV4::new(ip, earlier.port())).map_err(|error| error.kind()) {
            Err(ErrorKind::AddrNotAvailable) => {}
            Err(ErrorKind::AddrInUse) => return Err(Trouble::PortOfTheGameInUse),
            bound => return bound.map_err(|kind| Trouble::CannotListen(ip, kind)),
        }
    }
    let ip = match asked {
        Some(address) => address.host,
        None => reachable_address(&own_addresses(), platform::is_in_wsl2_nat())?,
    };
    let at = |port| bind(SocketAddrV4::new(ip, port));
    let bound = match asked.and_then(|address| address.port) {
        Some(port) => at(port),
        // If another game has the usual port, any that is free will do.
        None => at(USUAL_PORT).or_else(|_| at(0)),
    };
    bound.map_err(|error| Trouble::CannotListen(ip, error.kind()))
}

fn bind(address: SocketAddrV4) -> io::Result<(TcpListener, SocketAddrV4)> {
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    let port = listener.local_addr()?.port();
    Ok((listener, SocketAddrV4::new(*address.ip(), port)))
}

/// Whether this computer is on the same network as that address.
pub(super) fn is_near(other: Ipv4Addr) -> bool {
    let shares = |own: &Own| own.ip & own.netmask == other & own.netmask;
    other.is_loopback() || own_addresses().iter().any(shares)
}

struct Own {
    /// Its interface's, in lower case.
    name: String,
    ip: Ipv4Addr,
    netmask: Ipv4Addr,
    is_point_to_point: bool,
    has_default_route: bool,
}

/// How likely a friend in the same building is to reach an address. The likeliest comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    DefaultRoute,
    OtherNetwork,
    SelfAssigned,
    Tunnel,
    Nowhere,
}

impl Own {
    fn reach(&self) -> Reach {
        let is_named = |starts: &[&str]| starts.iter().any(|start| self.name.starts_with(start));
        if self.ip.is_loopback() {
            Reach::Nowhere
        } else if self.is_point_to_point || is_named(&TUNNELS) {
            Reach::Tunnel
        } else if self.has_default_route {
            Reach::DefaultRoute
        } else if is_named(&INSIDE) || self.ip.octets().starts_with(&VIRTUALBOX) {
            Reach::Nowhere
        } else if self.ip.is_link_local() {
            Reach::SelfAssigned
        } else {
            Reach::OtherNetwork
        }
    }
}

fn own_addresses() -> Vec<Own> {
    let default = default_route().ok();
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if interface.is_oper_up()
            && let IfAddr::V4(address) = &interface.addr
        {
            found.push(Own {
                name: interface.name.to_lowercase(),
                ip: address.ip,
                netmask: address.netmask,
                is_point_to_point: interface.is_p2p(),
                has_default_route: default == Some(address.ip.into()),
            });
        }
    }
    found
}

/// This computer's address on it. To connect a UDP socket sends nothing.
fn default_route() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(FAR_AWAY)?;
    Ok(socket.local_addr()?.ip())
}

fn reachable_address(addresses: &[Own], is_in_wsl2_nat: bool) -> Result<Ipv4Addr, Trouble> {
    let best = match addresses.iter().min_by_key(|own| own.reach()) {
        Some(best) if best.reach() != Reach::Nowhere => best,
        _ => return Err(Trouble::NoNetwork),
    };
    // WSL2 draws its NAT's network from these, so any other is bridged to a real one.
    let is_like_a_nat = matches!(best.ip.octets(), [172, 16..32, ..])
        || best.ip.is_private() && best.netmask == Ipv4Addr::new(255, 255, 240, 0);
    if is_in_wsl2_nat && is_like_a_nat { Err(Trouble::BehindWsl) } else { Ok(best.ip) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each interface is a name and an address. A star marks the default route.
    fn chosen(interfaces: &[&str], is_in_wsl2_nat: bool) -> Result<String, Trouble> {
        let own = |interface: &&str| {
            let (name, ip) = interface.trim_end_matches('*').split_once(' ').unwrap();
            Own {
                name: name.to_owned(),
                ip: ip.parse().unwrap(),
                netmask: Ipv4Addr::new(255, 255, 255, 0),
                is_point_to_point: false,
                has_default_route: interface.ends_with('*'),
            }
        };
        let addresses = Vec::from_iter(interfaces.iter().map(own));
        Ok(reachable_address(&addresses, is_in_wsl2_nat)?.to_string())
    }

    #[test]
    fn the_address_is_the_one_that_a_friend_can_reach() {
        for wifi in ["wi-fi 203.0.113.7*", "wi-fi 203.0.113.7"] {
            for other in [
                "lo 127.0.0.1",
                "docker0 172.17.0.1",
                "tailscale0 100.64.0.7",
                "ethernet2 192.168.56.1",
                "eth0 169.254.3.4",
            ] {
                assert_eq!(chosen(&[other, wifi], false).unwrap(), "203.0.113.7", "{other}");
            }
        }
        assert_eq!(chosen(&["tun0 10.8.0.2*", "wlan0 10.0.0.5"], false).unwrap(), "10.0.0.5");
        assert_eq!(chosen(&["eth0 10.0.0.4", "wlan0 10.0.1.5*"], false).unwrap(), "10.0.1.5");
        assert_eq!(chosen(&["lo 127.0.0.1", "docker0 172.17.0.1"], false), Err(Trouble::NoNetwork));
    }

    #[test]
    fn wsl2_can_host_only_on_a_real_network() {
        assert_eq!(chosen(&["eth0 172.24.5.6*"], true), Err(Trouble::BehindWsl));
        assert_eq!(chosen(&["eth0 192.168.1.20*"], true).unwrap(), "192.168.1.20");
    }
}
