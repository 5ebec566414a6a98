//! Inviting, joining and playing a friend. Two apps are handed each other's messages.

use insta::assert_snapshot;

use super::*;
use crate::link::tests::{arrival, code, heard};
use crate::link::{Call, News, Trouble};

impl App {
    pub(super) fn hearing(mut self, news: News) -> Self {
        self.send(Message::News(news));
        self
    }
}

pub fn inviting(app: App) -> App {
    app.clicked(&["New game", "Invite a friend", "Start  "]).hearing(News::Listening(code()))
}

fn joining() -> App {
    between("human:Ben", "human").clicked(&["New game", "Join a friend", "Start  "])
}

struct Pair {
    host: App,
    guest: App,
}

impl Pair {
    fn of(host: App) -> Self {
        let host = inviting(host).hearing(arrival("Ben"));
        let state = heard(&host.message_for_friend().unwrap());
        Self { host, guest: joining().after("012gepyd2q03⏎").hearing(state) }
    }

    fn press(&mut self, by_host: &str, by_guest: &str) -> Vec<Effect> {
        let mut effects = self.host.press(by_host);
        effects.extend(self.talk());
        effects.extend(self.guest.press(by_guest));
        effects.extend(self.talk());
        effects
    }

    fn talk(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        for _ in 0..2 {
            let wish = heard(&self.guest.message_for_friend().unwrap());
            effects.extend(self.host.send(Message::News(wish)));
            let state = heard(&self.host.message_for_friend().unwrap());
            effects.extend(self.guest.send(Message::News(state)));
        }
        effects
    }
}

#[test]
fn snapshots() {
    let mut pair = Pair::of(two_people());
    pair.press("5", "");
    let screens = [
        inviting(two_people()),
        inviting(two_people()).sized(20, 10),
        joining().after("012gepy"),
        joining().after("012gepyd2q03⏎").hearing(News::Failed(Trouble::NoAnswer)),
        pair.guest.clone().after("q"),
        pair.guest.clone().after("q").sized(20, 10),
        pair.guest,
        pair.host.hearing(News::Lost),
    ];
    assert_snapshot!(screens.map(|app| app.screen()).join("\n"));
}

#[test]
fn nothing_is_called_until_someone_invites_or_has_typed_a_whole_code() {
    assert_eq!(two_people().clicked(&["New game", "Invite a friend"]).call(), None);
    let host = inviting(two_people());
    let Some(Call::Invite(invitation)) = host.call() else { panic!("no invitation") };
    assert_eq!(invitation.name.as_ref().unwrap().to_string(), "Ada");
    assert_eq!(host.after("⎋").shows("Who plays Ada?").call(), None);

    let slip = joining().after("012gepyd2q04⏎");
    assert_eq!(slip.shows("There is a slip in the code").call(), None);
    assert!(slip.after("⌫3").shows("That is a code").clone().after("⏎").call().is_some());
    let mut pasted = joining().after("xyz");
    pasted.send(Message::Paste("tictactoe join 012-GEP-YD2-Q03\n".into()));
    assert!(pasted.after("⏎").call().is_some());
}

#[test]
fn help_is_off_until_the_end_and_the_next_game_waits_for_both() {
    let mut pair = Pair::of(two_people());
    pair.press("1", "4");
    for key in ["t", "a", "u", "r", "w"] {
        let host = pair.host.clone().after(key).settled();
        assert_eq!(host.shows("With a friend, that is off").moves(), "[a1, a2]");
    }
    pair.press("2", "5");
    let is_a_record = |effect: &&Effect| matches!(effect, Effect::Save(Save::Sitting(job)) if job.finished.is_some());
    assert_eq!(pair.press("3", "").iter().filter(is_a_record).count(), 2);
    pair.guest.clone().after("a").settled().shows("Ben could have");
    pair.press("", "⏎");
    pair.host.shows("Ben is ready");
    pair.guest.shows("Waiting for Ada to press");
    pair.press("⏎", "5");
    for app in [&pair.host, &pair.guest] {
        assert_eq!((app.moves().as_str(), app.score()), ("[b2]", [0, 1, 0]));
    }
}

#[test]
fn a_second_press_of_next_game_makes_no_move() {
    let mut pair = Pair::of(two_people());
    for (by_host, by_guest) in [("1", "4"), ("2", "5"), ("3", "⏎")] {
        pair.press(by_host, by_guest);
    }
    pair.host.press("⏎");
    let before = pair.host.message_for_friend().unwrap();
    pair.guest.send(Message::News(heard(&before)));
    pair.guest.send_after(Duration::from_millis(400), Message::Key(Key::Enter));
    pair.talk();
    assert_eq!(pair.host.moves(), "[]");
    pair.press("", "⏎");
    assert_eq!(pair.host.moves(), "[b2]");
}

#[test]
fn the_game_on_this_computer_waits_and_a_friend_is_never_remembered() {
    let mut pair = Pair::of(between("human", "human").after("59"));
    pair.press("1", "4");
    let away = pair.host.clone().hearing(News::Gone);
    assert!(away.shows("Ben has left the game. It").call().is_some());
    let gone = Pair::of(between("human", "human").after("59")).host.hearing(News::Gone);
    assert_eq!(gone.shows("Ben has left the game.").call(), None);
    assert!(!gone.clone().after("t").screen().contains("that is off"));
    assert_eq!(gone.after("2⎋").moves(), "[b2, c3]");

    let effects = pair.host.press("n↓←⏎Cy⏎");
    assert!(!effects.is_empty() && !format!("{effects:?}").contains("Ben"));
    assert!(pair.host.shows("Start leaves your").shows("game with Ben.").call().is_some());
    let alone = pair.host.clicked(&["Start  "]);
    assert_eq!((alone.call(), &*alone.series().seat(Mark::X).name().to_string()), (None, "Cy"));
}

#[test]
fn q_asks_first_once_there_is_something_to_lose() {
    let mut pair = Pair::of(two_people());
    assert_eq!(pair.host.clone().press("q"), [Effect::Quit]);
    pair.press("5", "");
    for stay in ["q⏎", "q⎋", "qq⎋", "q ", "qqq⏎"] {
        let mut guest = pair.guest.clone();
        assert_eq!(guest.press(stay), [], "{stay}");
        guest.shows("Your move!");
    }
    assert_eq!(pair.guest.clone().press("ql"), [Effect::Quit]);
    assert!(!pair.press("", "qr").contains(&Effect::Quit));
    for app in [&pair.host, &pair.guest] {
        assert_eq!(app.shows("Ben resigned.").score(), [1, 0, 0]);
    }
}

#[test]
fn two_friends_change_their_game_from_the_menu() {
    let mut pair = Pair::of(two_people());
    let call = pair.host.call().cloned();
    pair.press("5", "n→↓⏎");
    pair.guest.shows("Waiting for Ada to agree");
    pair.host = pair.host.shows("Ben asks to change to").clone().clicked(&["Change  +"]);
    pair.talk();
    for app in [&pair.host, &pair.guest] {
        assert_eq!(app.series().game().variant().to_string(), "ultimate");
    }
    assert_eq!(pair.host.call(), call.as_ref());
}

#[test]
fn the_question_of_leaving_promises_only_what_is_so() {
    let mut pair = Pair::of(two_people());
    pair.press("5", "");
    assert!(!pair.guest.clone().hearing(News::Lost).after("q").screen().contains("esign"));
    pair.host.clone().hearing(News::Lost).after("q").shows("Resign");
    pair.host.is_saving = false;
    pair.host.after("q").shows("Saving is off");
}
