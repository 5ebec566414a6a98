//! Random keys, clicks and resizes, on every screen.

use proptest::prelude::*;
use unicode_properties::UnicodeEmoji;

use super::*;
use crate::game::testing::seeded;
use crate::link::tests::{arrival, code, heard};
use crate::link::{News, Trouble};
use crate::record::{Reader, Stats};
use crate::tui::ReviewScreen;
use crate::tui::task::Reply;

const RECORDS: &str = include_str!("../../../tests/fixtures/games-1.pgn");

#[derive(Clone, Debug)]
enum Prod {
    Keys(String),
    Click(u16, u16),
    Resize(u16, u16),
    /// Whatever the screen is waiting for arrives.
    Reply,
    News(News),
}

fn news() -> Vec<News> {
    let host = friend::inviting(two_people()).hearing(arrival("Zoë")).after("5");
    let state = heard(&host.message_for_friend().unwrap());
    let failed = News::Failed(Trouble::Full);
    vec![
        News::Listening(code()),
        arrival("Zoë"),
        arrival(""),
        state,
        News::OlderCaller,
        News::Lost,
        News::Gone,
        failed,
    ]
}

fn prods() -> impl Strategy<Value = Vec<Prod>> {
    let prod = prop_oneof![
        12 => "[1-9←↓↑→⏎⏎⎋⌫ ⇥rwuytancsmpvobexql./+?李]|n[↓↑→←⏎]{1,9}⏎|n←⏎[↓↑⏎⇥A⎋-]{1,9}|[1-9⏎→↓]{9}|p[v⇥]{0,4}⏎|m[ 1-9ubw⇥]{1,9}|mg[ c⏎1-9r↓→xy]{1,9}".prop_map(Prod::Keys),
        2 => (0..130u16, 0..45u16).prop_map(|(x, y)| Prod::Click(x, y)),
        1 => (0..130u16, 0..45u16).prop_map(|(width, height)| Prod::Resize(width, height)),
        1 => Just(Prod::Resize(80, 24)),
        6 => Just(Prod::Reply),
        1 => "n↑{2,3}⏎".prop_map(Prod::Keys),
        2 => prop::sample::select(news()).prop_map(Prod::News),
    ];
    prop::collection::vec(prod, 0..60)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nothing_panics_and_every_screen_keeps_to_its_look(prods in prods(), replay in prop::bool::weighted(0.1), ascii: bool) {
        let (mut app, mut stats) = (between("human:Zoë", "human"), Stats::default());
        app.look.charset = if ascii { Charset::Ascii } else { Charset::Unicode };
        for record in Reader::new(RECORDS.as_bytes()).flatten() {
            stats.add(&record);
            if replay { app.layers = vec![Layer::Review(Box::new(ReviewScreen::from_the_start(record)))]; }
        }
        for prod in prods {
            match prod {
                Prod::Keys(keys) => _ = app.press(&keys),
                Prod::Click(x, y) => _ = app.send(Message::Click((x, y).into())),
                Prod::Resize(width, height) => app = app.sized(width, height),
                Prod::News(news) => app = app.hearing(news),
                Prod::Reply => {
                    app.send(app.reply(true).unwrap_or(Message::Resized));
                    app.send(Message::Reply(Reply::Counted(stats.clone(), Vec::new())));
                }
            }
            prop_assert!(app.screen().chars().all(|c| c.is_ascii() || !(ascii || c.is_emoji_char())), "{}", app.screen());
        }
    }
}

#[test]
fn no_screen_panics_at_any_size() {
    let long = || {
        between("human:Wolfeschlegelsteinhausenbergerdorff", "human:山田太郎と山田花子と山田次郎")
    };
    let long_review = || {
        let setup = Setup { variant: "4x4".parse().unwrap(), ..long().series().setup() };
        app(setup).forced("a1 a2 b1 b2 c1 c2 d1").after("a")
    };
    let listed = |mut app: App| {
        let records = Reader::new(RECORDS.as_bytes()).flatten().collect();
        app.send(Message::Reply(Reply::Listed(records)));
        app
    };
    let keys = [
        "1259t",
        "1259467a",
        "513746289",
        "/top left corner please",
        "?",
        "n→↓↓",
        "n←⏎",
        "n←⏎⇥",
        "n↑↑⏎wwwwwwwwwwwwwwwwww⏎",
        "s",
        "m",
        "m 1",
        "mt",
        "mwwb",
        "mtb⏎",
        "mtb ",
        "mgc   ",
        "mgc⏎",
        "mgn5↓",
        "p",
        "sw",
        "p⇥⇥⇥⇥⇥",
        "p⏎tt",
        "pvvv⏎tt⏎",
    ];
    let mut apps = Vec::from(keys.map(|keys| long().after(keys).settled()));
    apps.extend([
        long().after("14253"),
        long().after("19t").settled().after("t"),
        playing("ultimate").after("5159554"),
        playing("4x4").after("⏎←⏎"),
        long_review().settled(),
        long_review().after("⏎t").settled(),
        listed(long().after("s")),
        friend::inviting(long()),
        friend::inviting(long()).hearing(News::Failed(Trouble::NoNetwork)),
        friend::inviting(long()).hearing(arrival("山田太郎と山田花子")).hearing(News::Lost),
        friend::inviting(long()).hearing(arrival("山田太郎と山田花子")).after("5q"),
    ]);
    for (place, mut app) in apps.into_iter().enumerate() {
        for width in (20..90).chain((90..260).step_by(13)) {
            // A different third of the heights for each width.
            for height in (10 + (width + place as u16) % 3..60).step_by(3) {
                app = app.sized(width, height);
                assert!(app.buffer().content.iter().any(|cell| cell.symbol() != " "));
            }
        }
    }
}
