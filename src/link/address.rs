//! An address, as it is typed.

use std::fmt;
use std::net::Ipv4Addr;
use std::str::FromStr;

pub const USUAL_PORT: u16 = 29339;

/// `HOST[:PORT]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address<Host> {
    pub host: Host,
    pub port: Option<u16>,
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

impl<Host: fmt::Display> fmt::Display for Address<Host> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.port {
            Some(port) => write!(f, "{}:{port}", self.host),
            None => write!(f, "{}", self.host),
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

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
