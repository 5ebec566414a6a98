use std::fs;
use std::io::Cursor;

use proptest::prelude::*;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::*;
use crate::game::testing::seeded;

fn zipped(names: &[impl AsRef<str>]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        if zip
            .start_file(name.as_ref(), SimpleFileOptions::DEFAULT.compression_level(Some(1)))
            .is_ok()
        {
            zip.write_all(b"input()").unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

/// Each work's owner, id and files, once it is unpacked.
fn read(bytes: &[u8]) -> Result<Vec<String>, Error> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("in.zip"), bytes).unwrap();
    let download = Download::open(&folder.path().join("in.zip"))?;
    let mut works = Vec::new();
    for work in &download.works {
        let mut words = vec![work.name(), work.owners[0].id.clone()];
        if let Ok(files) = download.unpack(work) {
            assert!(!files.path().with_file_name("escaped.py").exists());
            let found = WalkDir::new(files.path()).sort_by_file_name().into_iter().flatten();
            let names = found.filter(|it| it.file_type().is_file());
            words.extend(names.map(|it| it.file_name().to_string_lossy().into_owned()));
        }
        works.push(words.join("|"));
    }
    Ok(works)
}

#[test]
fn each_systems_names_give_the_owner_and_the_files_own_name() {
    for (names, expected) in [
        (&["o_brien2ann_LATE_7_88_my_bot_2.py"][..], &["o_brien2ann|7|my_bot_2.py"][..]),
        (
            &["李明_7_88_Bot-1.java", "李明_7_89_a-1.txt", "李明_7_90_a-2.txt"],
            &["李明|7|Bot.java|a-1.txt|a-2.txt"],
        ),
        (&["submissions/li_7_88_bot.py", "__MACOSX/submissions/._li"], &["li|7|bot.py"]),
        (&["Zoe\u{308} Li_41_assignsubmission_file_my_bot.py"], &["Zoë Li|41|my_bot.py"]),
        (&["A_B_s1_attempt_2026-01-31-09-00-00_bot.py"], &["s1|s1|bot.py"]),
        (&["hw-submissions/hw-a-b/bot.py", "hw-submissions/hw-a-b/.git/HEAD"], &["a-b|a-b|bot.py"]),
        (&["ada/bot.py", "ada/pyvenv.cfg", "ada/Lib/x.py"], &["ada||bot.py"]),
        (&["li_7_88_../escaped.py"], &["li|7"]),
        (&["class/ada.py", "class/ben/bot.py"], &["ada||ada.py", "ben||bot.py"]),
        (
            &["ada/bot.py", "ada/rules.py", "ada/env/pyvenv.cfg", "ada/env/lib/x.py"],
            &["ada||bot.py|rules.py"],
        ),
    ] {
        assert_eq!(read(&zipped(names)).unwrap(), expected);
    }
}

const NAME: &str = "(a|é|1|_|_1_2_|-|\\.|/|\\.\\./|_LATE|_attempt_|2026-01-31-09-00-00|_assignsubmission_|file|\\.txt|\\.zip|text\\.html|-submissions/|submission_metadata\\.yml){1,7}";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_names_give_work_or_a_reason(names in prop::collection::vec(NAME, 1..5)) {
        match read(&zipped(&names)) {
            Ok(works) => prop_assert!(works.len() <= names.len()),
            Err(error) => prop_assert!(error.to_string().contains("submission_metadata.yml")),
        }
    }

    #[test]
    fn a_damaged_zip_gives_no_more_work_than_it_held(changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..6)) {
        let mut bytes = zipped(&["ada/bot.py", "li_7_88_bot.py"]);
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        prop_assert!(read(&bytes).unwrap_or_default().len() <= 2);
    }
}
