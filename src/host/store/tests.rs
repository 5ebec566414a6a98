use std::fs::{self, File};
use std::path::Path;
use std::sync::{Barrier, Mutex};
use std::thread;
use std::time::Instant;

use tempfile::TempDir;

use super::*;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Numbers {
    format: u32,
    all: Vec<u32>,
}

/// Adding this one stops a copy in the middle of its write, until it is told to go on.
const STOPS: u32 = 999;
static STOPPED: Barrier = Barrier::new(2);

impl Stored for Numbers {
    type Change = u32;

    fn read(&self, path: &Path) -> Result<Self, Error> {
        Ok(read_json(path, 1, NO_LIMIT)?.unwrap_or_default())
    }

    fn apply(&mut self, number: &u32) {
        self.all.push(*number);
    }

    fn write(&self, path: &Path) -> Result<(), Error> {
        if self.all == [STOPS] {
            STOPPED.wait();
            STOPPED.wait();
        }
        write_json(path, self)
    }
}

fn copy_in(folder: &TempDir) -> (Keeper<Numbers>, Store) {
    let store = Store::at(folder.path());
    (Keeper::new(&store, store.path_of("numbers.json"), Numbers::default()), store)
}

fn in_the_file(folder: &TempDir) -> Vec<u32> {
    Numbers::default().read(&folder.path().join("numbers.json")).unwrap().all
}

fn names_in(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder.path()).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_copy_that_is_stopped_while_it_writes_takes_in_the_others_changes_when_it_goes_on() {
    let folder = TempDir::new().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| copy_in(&folder).0.change(STOPS));
        STOPPED.wait();
        for number in [1, 2] {
            copy_in(&folder).0.change(number);
        }
        assert_eq!(copy_in(&folder).0.load().all, [1, 2]);
        assert!(!folder.path().join("numbers.json").exists());
        STOPPED.wait();
    });
    assert_eq!(in_the_file(&folder), [STOPS, 1, 2]);
    assert_eq!(names_in(&folder), ["numbers.json", "numbers.json.lock"]);
}

#[test]
fn many_copies_at_once_each_add_their_changes_once_and_in_order() {
    let folder = TempDir::new().unwrap();
    let held = File::create(folder.path().join("numbers.json.lock")).unwrap();
    held.lock().unwrap();
    let first_is_done = Barrier::new(17);
    thread::scope(|scope| {
        for copy in 0..16 {
            let (keeper, store) = copy_in(&folder);
            let first_is_done = &first_is_done;
            scope.spawn(move || {
                keeper.change(10 * copy);
                first_is_done.wait();
                for step in 1..10 {
                    keeper.change(10 * copy + step);
                }
                keeper.catch_up(Instant::now() + 10 * PATIENCE);
                assert_eq!(store.take_warnings(), [""; 0]);
            });
        }
        first_is_done.wait();
        drop(held);
    });
    let mut numbers = in_the_file(&folder);
    numbers.sort_by_key(|number| number / 10);
    assert_eq!(numbers, Vec::from_iter(0..160));
}

#[test]
fn a_change_that_could_not_be_written_goes_in_with_the_next() {
    let folder = TempDir::new().unwrap();
    let (keeper, store) = copy_in(&folder);
    fs::create_dir(keeper.path()).unwrap();
    keeper.change(1);
    keeper.change(2);
    assert_eq!(store.take_warnings().len(), 1);
    assert_eq!(keeper.load().all, [1, 2]);
    fs::remove_dir(keeper.path()).unwrap();
    keeper.change(3);
    assert_eq!(in_the_file(&folder), [1, 2, 3]);
}

#[test]
fn what_a_killed_copy_left_half_written_goes_with_the_next_write() {
    let folder = TempDir::new().unwrap();
    for name in [".numbers.json.tictactoe-new", "numbers.json.waiting-1-1.part"] {
        fs::write(folder.path().join(name), "{").unwrap();
    }
    copy_in(&folder).0.change(1);
    assert_eq!(names_in(&folder), ["numbers.json", "numbers.json.lock"]);
}

#[test]
fn a_copy_that_is_killed_while_it_takes_a_change_in_neither_drops_nor_doubles_it() {
    for has_written in [false, true] {
        let folder = TempDir::new().unwrap();
        let (keeper, _) = copy_in(&folder);
        keeper.change(1);
        waiting::Waiting::leave(keeper.path(), &[2]).unwrap();
        assert_eq!(waiting::Waiting::<u32>::take(keeper.path(), drop).changes, [2]);
        if has_written {
            Numbers { format: 0, all: vec![1, 2] }.write(keeper.path()).unwrap();
        }
        assert_eq!(keeper.load().all, [1, 2]);
        keeper.change(3);
        assert_eq!(in_the_file(&folder), [1, 2, 3]);
        assert_eq!(names_in(&folder), ["numbers.json", "numbers.json.lock"]);
    }
}

#[test]
fn under_no_save_changes_last_and_nothing_is_written() {
    let folder = TempDir::new().unwrap();
    let store = Store { writes: false, ..Store::at(folder.path()) };
    let keeper = Keeper::new(&store, store.path_of("numbers.json"), Numbers::default());
    keeper.change(1);
    keeper.change(2);
    keeper.catch_up(Instant::now());
    assert_eq!((keeper.load().all, names_in(&folder)), (vec![1, 2], Vec::new()));
}

proptest::proptest! {
    #![proptest_config(crate::game::testing::seeded())]

    #[test]
    fn an_output_keeps_whatever_differs_from_it(
        old in "[ab]{0,4}", pieces in proptest::collection::vec("[ab]{0,2}", 0..4),
    ) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a.csv");
        fs::write(&path, &old).unwrap();
        let notices = Mutex::new(0);
        let notify = |_: &str| *notices.lock().unwrap() += 1;
        let mut output = Output::create(&path, &notify).unwrap();
        for piece in &pieces {
            std::io::Write::write_all(&mut output, piece.as_bytes()).unwrap();
        }
        output.finish().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), pieces.concat());
        let is_kept = !old.is_empty() && old != pieces.concat();
        let kept = fs::read_to_string(folder.path().join("a.kept-1.csv")).ok();
        assert_eq!((kept, *notices.lock().unwrap()), (is_kept.then_some(old), is_kept.into()));
    }
}
