//! The code that a guest types: a place, a secret and a check, as one number in base 32.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::str::FromStr;

use super::USUAL_PORT;
use crate::words::ascii_form;

/// Without I, L and O, which look like 1 and 0, and without U.
const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOL_BITS: usize = 5;
const GROUP: usize = 3;
const SECRET_BITS: u32 = 30;
const CHECK_BITS: u32 = 12;
/// The check makes the number leave the code's length when divided by this prime. So any one wrong
/// symbol is caught, and any two that have changed places.
const CHECK_DIVISOR: u128 = 4093;

/// The lengths of a code: for an address in `COMMON_NETWORKS`, for any other, and with a port too.
const SHORT: usize = 12;
const MEDIUM: usize = 15;
const LONG: usize = 18;
const COMMON_NETWORKS: [[u8; 2]; 4] = [[192, 168], [10, 0], [172, 16], [127, 0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    address: SocketAddrV4,
    secret: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseCodeError {
    Symbol(char),
    Length(usize),
    Check,
}

impl Code {
    /// In letters and digits.
    pub const LONGEST: usize = LONG;

    /// The secret is the low bits of `random`.
    pub fn new(address: SocketAddrV4, random: u32) -> Self {
        Self { address, secret: random % (1 << SECRET_BITS) }
    }

    pub fn address(self) -> SocketAddrV4 {
        self.address
    }

    pub fn secret(self) -> u32 {
        self.secret
    }

    /// The address as a number, and the length of code that it needs.
    fn place(self) -> (u64, usize) {
        let ip = *self.address.ip();
        let [first, second, third, fourth] = ip.octets();
        if self.address.port() != USUAL_PORT {
            return (u64::from(self.address.port()) << 32 | u64::from(ip.to_bits()), LONG);
        }
        match COMMON_NETWORKS.iter().position(|&network| network == [first, second]) {
            Some(network) => (u32::from_be_bytes([0, network as u8, third, fourth]).into(), SHORT),
            None => (ip.to_bits().into(), MEDIUM),
        }
    }

    fn address_at(place: u64, length: usize) -> SocketAddrV4 {
        let mut octets = (place as u32).to_be_bytes();
        if length == SHORT {
            [octets[0], octets[1]] = COMMON_NETWORKS[usize::from(octets[1])];
        }
        let port = if length == LONG { (place >> 32) as u16 } else { USUAL_PORT };
        SocketAddrV4::new(Ipv4Addr::from(octets), port)
    }

    /// Without the dashes.
    pub fn symbols(self) -> String {
        let (place, length) = self.place();
        let unchecked = (u128::from(place) << SECRET_BITS | u128::from(self.secret)) << CHECK_BITS;
        let check = (CHECK_DIVISOR + length as u128 - unchecked % CHECK_DIVISOR) % CHECK_DIVISOR;
        let symbol = |shift| {
            let value = (unchecked + check) >> (SYMBOL_BITS * shift);
            char::from(SYMBOLS.as_bytes()[value as usize % SYMBOLS.len()])
        };
        (0..length).rev().map(symbol).collect()
    }
}

/// What was meant by a code as it is typed or pasted, perhaps with the command before it.
pub fn symbols_in(text: &str) -> String {
    let text = String::from_iter(text.chars().map(ascii_form)).to_ascii_uppercase();
    let code = text.rsplit("JOIN ").next().unwrap_or_default();
    let mut symbols = String::new();
    for c in code.chars().filter(|c| c.is_alphanumeric()) {
        symbols.push(match c {
            'I' | 'L' => '1',
            'O' => '0',
            _ => c,
        });
    }
    symbols
}

/// In the groups that a code is read aloud in.
pub fn in_groups(symbols: &str) -> Vec<String> {
    Vec::from_iter(symbols.chars()).chunks(GROUP).map(String::from_iter).collect()
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&in_groups(&self.symbols()).join("-"))
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let symbols = symbols_in(text);
        let mut number = 0u128;
        for c in symbols.chars() {
            let value = SYMBOLS.find(c).ok_or(ParseCodeError::Symbol(c))?;
            number = number << SYMBOL_BITS | value as u128;
        }
        if ![SHORT, MEDIUM, LONG].contains(&symbols.len()) {
            return Err(ParseCodeError::Length(symbols.len()));
        }
        let place = (number >> (SECRET_BITS + CHECK_BITS)) as u64;
        let code = Self::new(Self::address_at(place, symbols.len()), (number >> CHECK_BITS) as u32);
        if code.symbols() == symbols { Ok(code) } else { Err(ParseCodeError::Check) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn codes() -> impl Strategy<Value = Code> {
        let network = prop_oneof![prop::sample::select(&COMMON_NETWORKS[..]), any::<[u8; 2]>()];
        let port = prop_oneof![Just(USUAL_PORT), any::<u16>()];
        (network, any::<[u8; 2]>(), port, any::<u32>()).prop_map(
            |([a, b], [c, d], port, random)| {
                Code::new(SocketAddrV4::new(Ipv4Addr::new(a, b, c, d), port), random)
            },
        )
    }

    /// Codes are part of the protocol, so these never change.
    #[test]
    fn the_three_lengths() {
        let code = |address: &str| Code::new(address.parse().unwrap(), 123_456_789).to_string();
        assert_eq!(code("192.168.1.20:29339"), "012-GEP-YD2-Q03");
        assert_eq!(code("10.20.30.40:29339"), "0M5-0Y5-0EP-YD2-PW0");
        assert_eq!(code("127.0.0.1:5000"), "2E4-7Y0-000-4EP-YD2-MF1");
    }

    #[test]
    fn a_slip_is_named() {
        let error = |text: &str| crate::sentences::code_slip(text.parse::<Code>().unwrap_err());
        assert!(error("123-456-789-ABU").ends_with("no code has U in it."));
        assert!(error("123-456-789").contains("it has 9 letters"));
        assert!(error("123-456-789-ABC").contains("check each letter"));
    }

    proptest! {
        #![proptest_config(crate::game::testing::seeded())]

        #[test]
        fn a_code_reads_back_however_it_is_typed(code in codes()) {
            let shown = code.to_string();
            let sloppy = shown.to_lowercase().replace('1', "l").replace('0', "O").replace('-', " ");
            for text in [format!("\u{feff} tictactoe join {shown}\r\n"), shown.replace('-', ""), sloppy] {
                prop_assert_eq!(text.parse(), Ok(code));
            }
        }

        #[test]
        fn any_wrong_symbol_and_any_swap_is_caught(code in codes(), place in 0..SHORT) {
            let right = Vec::from_iter(code.symbols().chars());
            let mut slips = Vec::new();
            for symbol in SYMBOLS.chars() {
                let mut slip = right.clone();
                slip[right.len() - 1 - place] = symbol;
                slips.push(slip);
            }
            for other in 0..right.len() {
                let mut slip = right.clone();
                slip.swap(place, other);
                slips.push(slip);
            }
            for slip in slips {
                prop_assert_eq!(String::from_iter(&slip).parse::<Code>().is_ok(), slip == right);
            }
        }

        #[test]
        fn any_text_is_a_code_or_an_error(text in "\\PC{0,40}|[0-9a-tv-z]{12,18}") {
            if let Ok(code) = text.parse::<Code>() {
                prop_assert_eq!(code.symbols(), symbols_in(&text));
            }
        }
    }
}
