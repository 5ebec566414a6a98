//! From a code's short secret to a sealed stream, as docs/reference.md gives it.
//!
//! SPAKE2 makes a strong key of the secret. A listener learns nothing from that, and a guesser gets
//! one try a connection. Noise then proves that both ends have the key, and seals all that follows.

use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::link::{Code, Message};
use crate::words::LINE_LIMIT;

pub const PROTOCOL: u32 = 2;
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const GUEST: &[u8] = b"tictactoe-2-guest";
const HOST: &[u8] = b"tictactoe-2-host";
/// A message is padded to a multiple of this, so that its length doesn't spell out a name or a move.
const PADDING: usize = 128;

/// The one open line that each end starts with.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Greeting {
    Hello {
        protocol: u32,
        #[serde(default, with = "hex")]
        key: Vec<u8>,
    },
    Welcome {
        #[serde(with = "hex")]
        key: Vec<u8>,
    },
    Refused {
        why: Why,
        /// The host's.
        protocol: Option<u32>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Why {
    Version,
}

impl Greeting {
    pub fn parse(line: &[u8]) -> io::Result<Self> {
        serde_json::from_slice(line).map_err(unreadable)
    }

    pub fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

/// What the other end has sent is not as it should be.
pub fn unreadable<E>(_: E) -> io::Error {
    io::ErrorKind::InvalidData.into()
}

/// A guest who has said hello.
pub struct Knock(Spake2<Ed25519Group>);

/// One end, which has a key and has yet to learn whether the other has the same.
pub struct Handshake(Box<HandshakeState>);

impl Knock {
    pub fn new(code: Code) -> (Self, Greeting) {
        let (spake, key) =
            Spake2::start_a(&password(code), &Identity::new(GUEST), &Identity::new(HOST));
        (Self(spake), Greeting::Hello { protocol: PROTOCOL, key })
    }

    pub fn hear_welcome(self, key: &[u8]) -> io::Result<Handshake> {
        Handshake::new(self.0, key, |builder| builder.build_initiator())
    }
}

impl Handshake {
    /// The host's, with its answer to the hello that holds this key.
    pub fn welcome(code: Code, key: &[u8]) -> io::Result<(Self, Greeting)> {
        let (spake, own) =
            Spake2::start_b(&password(code), &Identity::new(GUEST), &Identity::new(HOST));
        let handshake = Self::new(spake, key, |builder| builder.build_responder())?;
        Ok((handshake, Greeting::Welcome { key: own }))
    }

    fn new(
        spake: Spake2<Ed25519Group>,
        key: &[u8],
        build: fn(Builder) -> Result<HandshakeState, snow::Error>,
    ) -> io::Result<Self> {
        let strong_key = spake.finish(key).map_err(unreadable)?.try_into().map_err(unreadable)?;
        let noise = || build(Builder::new(NOISE.parse()?).psk(0, &strong_key)?);
        Ok(Self(Box::new(noise().map_err(unreadable)?)))
    }

    /// The guest's frame, with its first message; or the host's answer, with none.
    pub fn prove(&mut self, message: Option<&Message>) -> io::Result<Vec<u8>> {
        let payload = message.map(padded).unwrap_or_default();
        frame(|sealed| self.0.write_message(&payload, sealed))
    }

    /// What the other end's frame holds. It is an error if that end has another secret.
    pub fn check(&mut self, sealed: &[u8]) -> io::Result<Vec<u8>> {
        output_of(|payload| self.0.read_message(sealed, payload))
    }

    pub fn finish(self) -> io::Result<(Sealer, Opener)> {
        let keys = Arc::new(self.0.into_stateless_transport_mode().map_err(unreadable)?);
        Ok((Sealer { keys: Arc::clone(&keys), sent: 0 }, Opener { keys, heard: 0 }))
    }
}

/// Frames are counted, so one that is repeated, dropped or moved can't be opened.
pub struct Sealer {
    keys: Arc<StatelessTransportState>,
    sent: u64,
}

pub struct Opener {
    keys: Arc<StatelessTransportState>,
    heard: u64,
}

impl Sealer {
    pub fn seal(&mut self, message: &Message) -> io::Result<Vec<u8>> {
        let number = self.sent;
        self.sent += 1;
        frame(|sealed| self.keys.write_message(number, &padded(message), sealed))
    }
}

impl Opener {
    pub fn open(&mut self, sealed: &[u8]) -> io::Result<Message> {
        let payload = output_of(|payload| self.keys.read_message(self.heard, sealed, payload))?;
        self.heard += 1;
        Message::parse(&payload).ok_or(()).map_err(unreadable)
    }
}

/// The host's answer to a wrong secret.
pub const EMPTY_FRAME: [u8; 2] = [0; 2];

/// How much follows the two bytes that start a frame.
pub fn frame_length(start: [u8; 2]) -> io::Result<usize> {
    match u16::from_be_bytes(start).into() {
        length @ ..=LINE_LIMIT => Ok(length),
        too_long => Err(unreadable(too_long)),
    }
}

fn password(code: Code) -> Password {
    Password::new(code.secret().to_be_bytes())
}

fn padded(message: &Message) -> Vec<u8> {
    let mut json = message.json().into_bytes();
    json.resize(json.len().next_multiple_of(PADDING), b' ');
    json
}

fn frame(write: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>) -> io::Result<Vec<u8>> {
    let sealed = output_of(write)?;
    Ok([&(sealed.len() as u16).to_be_bytes(), &sealed[..]].concat())
}

/// What a step of Noise writes.
fn output_of(write: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; LINE_LIMIT];
    let length = write(&mut bytes).map_err(unreadable)?;
    bytes.truncate(length);
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::seeded;
    use crate::link::tests::code;

    /// The guest's end and the host's, if the host finds the guest's proof good.
    fn meet(guests: Code) -> io::Result<(Sealer, Opener)> {
        let (knock, Greeting::Hello { key, .. }) = Knock::new(guests) else { panic!("no hello") };
        let (mut host, Greeting::Welcome { key }) = Handshake::welcome(code(), &key)? else {
            panic!("no welcome")
        };
        let mut guest = knock.hear_welcome(&key)?;
        host.check(&guest.prove(None)?[2..])?;
        guest.check(&host.prove(None)?[2..])?;
        Ok((guest.finish()?.0, host.finish()?.1))
    }

    fn join(name: &str) -> Message {
        Message::Join { name: Some(name.into()), sheet: None }
    }

    #[test]
    fn every_bit_of_the_secret_counts() {
        for bit in 0..30 {
            assert!(meet(Code::new(code().address(), code().secret() ^ 1 << bit)).is_err());
        }
    }

    /// If the code alone fixed what is sent, a listener could try each code against it.
    #[test]
    fn no_two_meetings_with_one_code_send_the_same() {
        assert_ne!(Knock::new(code()).1.line(), Knock::new(code()).1.line());
        let (mut earlier, _) = meet(code()).unwrap();
        let (_, mut later) = meet(code()).unwrap();
        assert!(later.open(&earlier.seal(&join("Ben")).unwrap()[2..]).is_err());
    }

    #[test]
    fn a_frame_opens_once_and_in_its_turn_and_hides_a_names_length() {
        let (mut sealer, mut opener) = meet(code()).unwrap();
        let [first, second] = ["Bo", "Bartholomew"].map(|name| sealer.seal(&join(name)).unwrap());
        assert_eq!(first.len(), second.len());
        assert!(opener.open(&second[2..]).is_err());
        assert_eq!(opener.open(&first[2..]).unwrap(), join("Bo"));
        assert!(opener.open(&first[2..]).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn no_changed_frame_opens(place: prop::sample::Index, change in 1..=u8::MAX) {
            let (mut sealer, mut opener) = meet(code()).unwrap();
            let mut sealed = sealer.seal(&join("Ben")).unwrap().split_off(2);
            *place.get_mut(&mut sealed) ^= change;
            prop_assert!(opener.open(&sealed).is_err());
        }

        #[test]
        fn no_bytes_pass_for_a_key_and_a_proof(
            key in prop::collection::vec(any::<u8>(), 0..40),
            proof in prop::collection::vec(any::<u8>(), 0..100),
        ) {
            let key = [b"A", &key[..]].concat();
            let checked = Handshake::welcome(code(), &key).and_then(|(mut it, _)| it.check(&proof));
            prop_assert!(checked.is_err());
        }
    }
}
