//! Two sides and a bad network between them, all in memory.

use std::collections::VecDeque;

use proptest::prelude::*;
use tempfile::TempDir;

use super::message::{Asks, State, Wish};
use super::*;
use crate::game::testing::seeded;
use crate::game::{Cell, Mark, Position};
use crate::host::Saver;
use crate::host::store::{Store, latest};
use crate::record::{Record, Title};
use crate::sentences;
use crate::sitting::{Command, Event, Events, Refusal, Role, Setup, Sitting};
use crate::words::{LINE_LIMIT, Name};

pub fn code() -> Code {
    "012-GEP-YD2-Q03".parse().unwrap()
}

pub fn arrival(name: &str) -> News {
    arrival_with(Message::Join { name: Some(name.into()), sheet: None })
}

pub fn arrival_with(first: Message) -> News {
    News::Arrived { first: Box::new(first), code: code(), table: 7 }
}

/// As it comes out at the other end of a connection.
pub fn heard(message: &Message) -> News {
    let json = message.json();
    // Padding and the seal take room too.
    assert!(json.len() + 200 <= LINE_LIMIT);
    News::Heard(Box::new(Message::parse(json.as_bytes()).unwrap()))
}

struct Side {
    friend: Friend,
    sitting: Sitting,
    saves: Events,
}

impl Side {
    fn meet(call: &Call, news: &News) -> Self {
        let Meeting { friend, sitting, events } = Friend::meet(call, news).unwrap().unwrap();
        Self { friend, sitting, saves: events }
    }

    fn host(variant: &str, best_of: u32) -> Self {
        let proposal =
            Proposal { variant: variant.parse().unwrap(), best_of: best_of.try_into().ok() };
        let invitation = Invitation { name: Name::new("Ada"), proposal, ..Invitation::default() };
        Self::meet(&Call::Invite(invitation), &arrival("Ben"))
    }

    fn guest(state: &Message) -> Self {
        let visit = Visit { name: None, code: code(), address: None, earlier: None };
        Self::meet(&Call::Join(visit), &heard(state))
    }

    fn apply(&mut self, command: Command) -> Option<Refusal> {
        let events = self.friend.apply(&mut self.sitting, command);
        if let [Event::Refused(refusal)] = &events[..] {
            return Some(refusal.clone());
        }
        self.saves.extend(events);
        None
    }

    fn play(&mut self, name: &str) -> Option<Refusal> {
        self.apply(Command::Play(name.parse().unwrap()))
    }

    fn resign(&mut self) -> Option<Refusal> {
        self.apply(Command::Resign(self.friend.own_mark()))
    }

    fn ask_for(&mut self, variant: &str) {
        self.apply(Command::Start(Setup { variant: variant.parse().unwrap(), ..Setup::default() }));
    }

    fn leave(mut self, store: &Store) {
        self.saves.extend(self.friend.leave(self.sitting.series()));
        self.write(store);
    }

    fn hear(&mut self, news: News) {
        self.saves.extend(self.friend.hear(&mut self.sitting, news));
    }

    /// Makes a move or asks for the next game, whichever can be done.
    fn go_on(&mut self, choice: usize) {
        let moves = Vec::from_iter(self.sitting.series().game().position().legal_moves());
        if self.friend.is_game_over() {
            self.apply(Command::SwapSides);
        } else {
            self.apply(Command::Play(moves[choice % moves.len()]));
        }
    }

    fn moves(&self) -> &[Cell] {
        self.sitting.series().game().moves()
    }

    fn trouble(&self) -> String {
        sentences::outage(&self.friend, self.sitting.series()).unwrap_or_default()
    }

    fn write(&mut self, store: &Store) {
        let saver = Saver::new(store);
        for event in self.saves.drain(..) {
            if let Event::Save(job) = event {
                saver.run(&job);
            }
        }
    }
}

fn pair() -> (Side, Side) {
    let host = Side::host("classic", 0);
    let guest = Side::guest(&host.friend.message());
    (host, guest)
}

fn settle(host: &mut Side, guest: &mut Side) {
    for _ in 0..4 {
        host.hear(heard(&guest.friend.message()));
        guest.hear(heard(&host.friend.message()));
    }
}

fn finished_pair() -> (Side, Side) {
    let (mut host, mut guest) = pair();
    for (ply, name) in ["a1", "a2", "b1", "b2", "c1"].into_iter().enumerate() {
        assert_eq!(if ply % 2 == 0 { host.play(name) } else { guest.play(name) }, None);
        settle(&mut host, &mut guest);
    }
    (host, guest)
}

fn state_of(host: &Side) -> State {
    let Message::State(state) = host.friend.message() else { panic!("a host sends its state") };
    state
}

fn history(store: &Store) -> Vec<Record> {
    latest(&store.history_path(), 1000).unwrap_or_default().records.into()
}

/// For the latest unfinished game, if there is one.
fn call_again(store: &Store) -> Option<Call> {
    let saver = Saver::new(store);
    saver.call_for(&saver.load_saved_games().unfinished().next()?.series)
}

fn two_stores() -> (TempDir, [Store; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let stores = ["host", "guest"].map(|name| Store::at(folder.path().join(name)));
    (folder, stores)
}

#[derive(Clone, Copy, Debug)]
enum Step {
    HostActs(usize),
    GuestActs(usize),
    Resigns(Role),
    AsksForAChange(Role),
    ReachesHost,
    ReachesGuest,
    /// What was on its way is lost.
    Cut,
    /// A new guest takes the seat, while the old one's last words may still be on their way.
    GuestIsKilled,
    /// It goes on from what it has saved, if the guest is in the middle of a game.
    HostIsKilled,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let role = || prop::sample::select(&[Role::Host, Role::Guest][..]);
    let step = prop_oneof![
        12 => any::<usize>().prop_map(Step::HostActs),
        12 => any::<usize>().prop_map(Step::GuestActs),
        1 => role().prop_map(Step::Resigns),
        3 => role().prop_map(Step::AsksForAChange),
        18 => Just(Step::ReachesHost),
        18 => Just(Step::ReachesGuest),
        2 => Just(Step::Cut),
        2 => Just(Step::GuestIsKilled),
        1 => Just(Step::HostIsKilled),
    ];
    prop::collection::vec(step, 0..400)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn both_sides_always_end_with_the_same_games_each_recorded_once(
        variant in prop::sample::select(&["classic", "classic", "misere", "4x4k3", "ultimate"][..]),
        best_of in 0..4u32,
        steps in steps(),
    ) {
        let (_folder, stores) = two_stores();
        let mut host = Side::host(variant, best_of);
        let mut guest = Side::guest(&host.friend.message());
        let mut to_host = VecDeque::new();
        let mut to_guest = VecDeque::new();
        let has_changed = steps.iter().any(|step| matches!(step, Step::AsksForAChange(_)));
        for step in steps {
            match step {
                Step::HostActs(choice) => host.go_on(choice),
                Step::GuestActs(choice) => guest.go_on(choice),
                Step::Resigns(Role::Host) => _ = host.resign(),
                Step::Resigns(Role::Guest) => _ = guest.resign(),
                Step::AsksForAChange(Role::Host) => host.ask_for("misere"),
                Step::AsksForAChange(Role::Guest) => guest.ask_for("misere"),
                Step::HostIsKilled => {
                    host.write(&stores[0]);
                    if let Some(call) = call_again(&stores[0]) {
                        to_host.clear();
                        to_guest.clear();
                        guest.hear(News::Lost);
                        host = Side::meet(&call, &arrival_with(guest.friend.message()));
                    }
                }
                Step::ReachesHost => host.hear(to_host.pop_front().unwrap_or(News::Lost)),
                Step::ReachesGuest => guest.hear(to_guest.pop_front().unwrap_or(News::Lost)),
                Step::Cut => {
                    to_host.clear();
                    to_guest.clear();
                }
                Step::GuestIsKilled => {
                    guest.write(&stores[1]);
                    to_guest.clear();
                    // A guest's words all come before the next guest but one is let in.
                    while to_host.len() > 1 {
                        host.hear(to_host.pop_front().unwrap());
                    }
                    guest = Side::guest(&host.friend.message());
                    if let Some(last_words) = to_host.pop_front() {
                        host.hear(last_words);
                    }
                }
            }
            for (queue, side) in [(&mut to_host, &guest), (&mut to_guest, &host)] {
                let news = heard(&side.friend.message());
                if queue.back() != Some(&news) {
                    queue.push_back(news);
                }
                prop_assert!(!side.friend.has_left(), "{}", side.trouble());
            }
        }
        settle(&mut host, &mut guest);
        let [hosts, guests] = [&host, &guest].map(|it| it.sitting.series().record(String::new()));
        let flipped = |record: Record| Record { local: record.local.map(Mark::opponent), ..record };
        prop_assert_eq!(flipped(hosts), guests);
        host.write(&stores[0]);
        guest.write(&stores[1]);
        let finished = host.sitting.series().number() - u32::from(!host.friend.is_game_over());
        // A change of game drops the one in hand.
        prop_assert!(history(&stores[0]).len() == finished as usize || has_changed);
        prop_assert!(history(&stores[0]).into_iter().map(flipped).eq(history(&stores[1])));
        let is_at_stake = host.friend.is_at_stake(host.sitting.series());
        host.leave(&stores[0]);
        guest.leave(&stores[1]);
        for store in &stores {
            prop_assert_eq!(call_again(store).is_some(), is_at_stake);
        }
    }

    #[test]
    fn no_line_panics_either_side(
        is_for_host: bool,
        edits in prop::collection::vec((any::<usize>(), "[ -~]{0,3}|4294967295|null|\\PC", 0..4usize), 1..3),
    ) {
        let (mut host, mut guest) = pair();
        host.play("b2");
        settle(&mut host, &mut guest);
        guest.play("a1");
        let (speaker, hearer) = if is_for_host { (&guest, &mut host) } else { (&host, &mut guest) };
        let mut line = speaker.friend.message().json().into_bytes();
        for (place, text, length) in edits {
            let start = place % line.len();
            line.splice(start..line.len().min(start + length), text.bytes());
        }
        if let Some(message) = Message::parse(&line) {
            hearer.hear(News::Heard(Box::new(message)));
        }
        prop_assert_eq!(hearer.moves()[0].to_string(), "b2");
    }
}

#[test]
fn the_messages_are_as_the_manual_gives_them() {
    let (_, manual) = include_str!("../../docs/reference.md").split_once("### Messages").unwrap();
    let lines = Vec::from_iter(manual.lines().filter(|line| line.starts_with("{\"")));
    assert_eq!(lines.len(), 5);
    for line in lines {
        assert_eq!(Message::parse(line.as_bytes()).unwrap().json(), line);
    }
    let later = br#"{"join":{"name":"Ben","a later field":[]}}"#;
    assert!(Message::parse(later).is_some());
}

#[test]
fn a_guests_move_lands_only_once_the_host_has_it() {
    let (mut host, mut guest) = pair();
    assert_eq!(guest.play("a1"), Some(Refusal::NotYourTurn(Title::Given("Ada".into()))));
    host.play("b2");
    assert_eq!(host.play("a1"), Some(Refusal::NotYourTurn(Title::Given("Ben".into()))));
    settle(&mut host, &mut guest);
    assert!(matches!(guest.play("b2"), Some(Refusal::Illegal(_))));
    assert_eq!(guest.play("a1"), None);
    assert_eq!((guest.moves().len(), guest.play("c1")), (1, Some(Refusal::MoveIsOnItsWay)));
    settle(&mut host, &mut guest);
    assert_eq!(format!("{:?}", guest.moves()), "[b2, a1]");
}

#[test]
fn undo_and_restart_are_off_until_the_end_and_then_change_nothing_shared() {
    let (mut host, _) = pair();
    host.play("b2");
    for command in [Command::Undo, Command::Restart, Command::SwapSides, Command::TakeHelp] {
        assert_eq!(host.apply(command), Some(Refusal::OffUntilTheEnd));
    }
    let (mut host, mut guest) = finished_pair();
    assert_eq!((host.apply(Command::Undo), host.play("c3")), (None, None));
    settle(&mut host, &mut guest);
    assert_eq!(state_of(&host).sheet.moves, "a1 a2 b1 b2 c1");

    host.apply(Command::Restart);
    settle(&mut host, &mut guest);
    assert!(guest.friend.their_asks().ready && guest.moves().len() == 5);
    guest.apply(Command::SwapSides);
    settle(&mut host, &mut guest);
    for side in [host, guest] {
        let ada = side.sitting.series().seat(Mark::O);
        assert_eq!((&*ada.name().to_string(), ada.wins(), side.moves()), ("Ada", 1, &[][..]));
        assert!(!side.sitting.can_undo());
    }
}

#[test]
fn the_host_takes_no_move_against_the_rules() {
    for (seen, cell) in [("", "a1"), ("b2", "b2"), ("b2", "d4"), ("b2", "../x"), ("b2 c3", "a1")] {
        let (mut host, _) = pair();
        if !seen.is_empty() {
            host.play("b2");
        }
        let sheet = Sheet { moves: seen.into(), ..state_of(&host).sheet };
        let wish = Wish { sheet, cell: Some(cell.into()), resigns: false, asks: Asks::default() };
        host.hear(heard(&Message::Wish(wish)));
        assert!(host.trouble().contains("against the rules") && host.moves().len() < 2, "{cell}");
    }
}

#[test]
fn nor_does_the_guest() {
    let lies: [fn(&mut Sheet); 8] = [
        |sheet| sheet.moves = "b2 a1 b2".into(),
        |sheet| sheet.moves = "a1 b2".into(),
        |sheet| sheet.moves = "b2 a1 c3 c1".into(),
        |sheet| sheet.moves.clear(),
        |sheet| sheet.variant = "misere".parse().unwrap(),
        |sheet| sheet.game = 2,
        |sheet| sheet.host.wins = 1,
        |sheet| sheet.resigned = Some(Role::Guest),
    ];
    for lie in lies {
        let (mut host, mut guest) = pair();
        host.play("b2");
        settle(&mut host, &mut guest);
        guest.play("a1");
        settle(&mut host, &mut guest);
        let mut state = state_of(&host);
        lie(&mut state.sheet);
        guest.hear(heard(&Message::State(state)));
        assert!(guest.trouble().contains("against the rules") && guest.moves().len() == 2);
    }
    let (host, mut guest) = finished_pair();
    let mut unasked = state_of(&host);
    unasked.sheet = Sheet::of(&host.sitting.series().with_sides_swapped()).unwrap();
    guest.hear(heard(&Message::State(unasked)));
    assert!(guest.friend.has_left());
}

#[test]
fn a_guest_who_comes_back_follows_what_another_played_in_its_seat() {
    let (mut host, mut first) = pair();
    host.play("a1");
    settle(&mut host, &mut first);
    first.hear(News::Lost);
    first.play("c3");
    let mut second = Side::guest(&host.friend.message());
    for (by_guest, by_host) in [("a2", "b1"), ("b2", "a3")] {
        second.play(by_guest);
        settle(&mut host, &mut second);
        host.play(by_host);
        settle(&mut host, &mut second);
    }
    settle(&mut host, &mut first);
    assert_eq!((first.trouble().as_str(), first.moves()), ("", host.moves()));
    assert_eq!(first.play("c3"), None);

    second.hear(News::Failed(Trouble::Full));
    assert_eq!(second.trouble(), "Someone else has your place in Ada's game.");
}

#[test]
fn a_host_is_told_that_a_lost_guest_has_not_seen_the_end() {
    let (mut host, mut guest) = pair();
    for (by_host, by_guest) in [("a1", "a2"), ("b1", "b2")] {
        host.play(by_host);
        settle(&mut host, &mut guest);
        guest.play(by_guest);
        settle(&mut host, &mut guest);
    }
    host.hear(News::Lost);
    host.play("c1");
    assert!(host.trouble().contains("before Ben saw the end"));
}

#[test]
fn a_friends_name_is_short_text_and_the_longest_state_fits_in_a_frame() {
    let mut state = state_of(&pair().0);
    state.sheet.host.name = Some(format!("\x1b]0;x\x07\n{}", "a".repeat(999)));
    let guest = Side::guest(&Message::State(state.clone()));
    let name = guest.sitting.series().seat(Mark::X).name().to_string();
    assert_eq!(name, format!("?]0;x? {}", "a".repeat(33)));

    state.sheet.host.name = sheet::name_to_send(Some(&"𝔘".repeat(999)));
    state.sheet.guest.name.clone_from(&state.sheet.host.name);
    state.sheet.moves = "o15 ".repeat(225);
    heard(&Message::State(state));
}

#[test]
fn either_side_can_resign_on_either_turn() {
    for (is_by_host, winner) in [(true, Mark::O), (false, Mark::X)] {
        let (mut host, mut guest) = pair();
        host.play("b2");
        settle(&mut host, &mut guest);
        assert_eq!(if is_by_host { host.resign() } else { guest.resign() }, None);
        settle(&mut host, &mut guest);
        for side in [&mut host, &mut guest] {
            assert_eq!(side.sitting.series().seat(winner).wins(), 1);
            assert!(side.resign().is_some());
        }
    }
}

#[test]
fn the_game_changes_only_when_both_ask_and_a_move_declines() {
    let (mut host, mut guest) = pair();
    guest.ask_for("ultimate");
    settle(&mut host, &mut guest);
    host.play("b2");
    settle(&mut host, &mut guest);
    host.ask_for("ultimate");
    settle(&mut host, &mut guest);
    assert_eq!((host.moves().len(), guest.friend.our_asks().change), (1, None));

    guest.ask_for("ultimate");
    settle(&mut host, &mut guest);
    for side in [host, guest] {
        let series = side.sitting.series();
        assert_eq!((&*series.game().variant().to_string(), side.moves()), ("ultimate", &[][..]));
    }
}

#[test]
fn only_a_host_that_was_killed_takes_the_guests_word_for_moves_that_it_has_not_saved() {
    for (was_killed, moves) in [(true, 3), (false, 1)] {
        let (_folder, [store, _]) = two_stores();
        let (mut host, mut guest) = pair();
        host.play("b2");
        host.write(&store);
        if !was_killed {
            let copy = Side {
                friend: host.friend.clone(),
                sitting: host.sitting.clone(),
                saves: Vec::new(),
            };
            copy.leave(&store);
        }
        settle(&mut host, &mut guest);
        guest.play("a1");
        settle(&mut host, &mut guest);
        host.play("c3");
        settle(&mut host, &mut guest);
        let back = Side::meet(&call_again(&store).unwrap(), &arrival_with(guest.friend.message()));
        assert_eq!(back.moves().len(), moves);
    }
}
