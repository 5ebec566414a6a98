//! A bad network on loopback, and the reading of a friend's code.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddrV4, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A code with a port in it, read as docs/reference.md says.
pub struct Code {
    pub text: String,
    pub address: SocketAddrV4,
    pub secret: u32,
}

impl Code {
    /// From any text that holds the command to join.
    pub fn find(text: &str) -> Self {
        let after = text.split("tictactoe join ").nth(1).unwrap();
        let text = after.split_whitespace().next().unwrap().to_owned();
        let mut number = 0u128;
        for symbol in text.chars().filter(|&c| c != '-') {
            number = 32 * number + "0123456789ABCDEFGHJKMNPQRSTVWXYZ".find(symbol).unwrap() as u128;
        }
        assert_eq!(number % 4093, 18);
        let ip = Ipv4Addr::from_bits((number >> 42) as u32);
        assert!(ip.is_loopback());
        let address = SocketAddrV4::new(ip, (number >> 74) as u16);
        Self { text, address, secret: (number >> 12) as u32 % (1 << 30) }
    }
}

/// It passes bytes on late and in pieces, keeps a copy, and now and then cuts the connection.
pub struct Relay {
    pub port: u16,
    faults: Arc<Faults>,
}

struct Faults {
    rng: Mutex<Xoshiro256PlusPlus>,
    /// The chance of a cut before each piece.
    cut_chance: f64,
    cuts: AtomicU32,
    is_unplugged: AtomicBool,
    /// Whether to change a bit of the next piece.
    spoils: AtomicBool,
    connections: AtomicU32,
    heard: Mutex<Vec<u8>>,
}

impl Relay {
    pub fn to(host: SocketAddrV4, seed: u64, cut_chance: f64) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = listener.local_addr().unwrap().port();
        let rng = Mutex::new(Xoshiro256PlusPlus::seed_from_u64(seed));
        let faults = Arc::new(Faults {
            rng,
            cut_chance,
            cuts: 0.into(),
            is_unplugged: false.into(),
            spoils: false.into(),
            connections: 0.into(),
            heard: Mutex::default(),
        });
        let shared = Arc::clone(&faults);
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(host) else { continue };
                shared.connections.fetch_add(1, Ordering::Relaxed);
                for (from, to) in
                    [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)]
                {
                    let faults = Arc::clone(&shared);
                    thread::spawn(move || faults.pass_on(from, to));
                }
            }
        });
        Self { port, faults }
    }

    pub fn cuts(&self) -> u32 {
        self.faults.cuts.load(Ordering::Relaxed)
    }

    pub fn connections(&self) -> u32 {
        self.faults.connections.load(Ordering::Relaxed)
    }

    /// All that has passed, in both directions.
    pub fn heard(&self) -> Vec<u8> {
        self.faults.heard.lock().unwrap().clone()
    }

    pub fn change_a_bit(&self) {
        self.faults.spoils.store(true, Ordering::Relaxed);
    }

    /// While it is unplugged nothing gets through, not even that a connection has closed.
    pub fn unplug(&self, is_unplugged: bool) {
        self.faults.is_unplugged.store(is_unplugged, Ordering::Relaxed);
    }
}

impl Faults {
    fn pass_on(&self, mut from: TcpStream, mut to: TcpStream) {
        to.set_nodelay(true).unwrap();
        loop {
            let mut piece = vec![0; self.rng.lock().unwrap().random_range(1..300)];
            let length = from.read(&mut piece).unwrap_or(0);
            self.heard.lock().unwrap().extend(&piece[..length]);
            if length > 0 && self.spoils.swap(false, Ordering::Relaxed) {
                piece[length - 1] ^= 1;
            }
            while self.is_unplugged.load(Ordering::Relaxed) {
                thread::sleep(Duration::from_millis(10));
            }
            let delay = self.rng.lock().unwrap().random_range(0..4);
            thread::sleep(Duration::from_millis(delay));
            let is_cut = self.rng.lock().unwrap().random_bool(self.cut_chance);
            self.cuts.fetch_add(is_cut.into(), Ordering::Relaxed);
            if is_cut || length == 0 || to.write_all(&piece[..length]).is_err() {
                break;
            }
        }
        for stream in [from, to] {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}
