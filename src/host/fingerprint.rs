//! What a player is at this moment, so that a game is not taken for a later version's.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::program::submission::{Contents, LARGEST, Language};
use crate::host::store::Store;
use crate::players::{Folder, Player, Program};
use crate::record::Fingerprint;
use crate::words::has_separator;

/// Tells a run's own results from the files of a bot that they are written beside.
pub type IsOutput<'a> = &'a dyn Fn(&Path) -> bool;

#[derive(Default)]
pub struct Fingerprinter(Sha256);

impl Player {
    /// A submission's depends only on its files, and not on where they are.
    pub fn fingerprint(&self, store: &Store, is_output: IsOutput) -> Fingerprint {
        let mut print = Fingerprinter::default();
        match self {
            Self::Program(program) => {
                print.add(program.protocol.prefix());
                if let Some(source) = program.submission() {
                    print.add_files(&source, is_output);
                    return print.finish();
                }
                print.add(program.words.join("\n"));
                if let Folder::Own(folder) = &program.folder {
                    print.add_files(folder, is_output);
                }
                for file in files_by_other_names(program) {
                    print.add_files(&file, &|file| !is_code(file));
                }
                if program.file().is_none()
                    && let Ok(installed) = which::which(&program.words[0])
                {
                    print.add(format!(
                        "{:?}",
                        installed.metadata().and_then(|it| it.modified()).ok()
                    ));
                }
            }
            Self::Learner(memory) => print.add(memory.kind.word()),
            Self::Human(_) | Self::Level(_) => print.add(self.to_string()),
        }
        for file in self.files(store) {
            print.add_files(&file, is_output);
        }
        print.finish()
    }
}

/// What a command may mean without giving a file's path, as in `java Bot` or `sh -c 'python3 -m ada'`.
fn files_by_other_names(program: &Program) -> Vec<PathBuf> {
    let words = program.words[1..].iter().flat_map(|word| word.split(' '));
    let names = Vec::from_iter(
        words.filter(|word| !has_separator(word)).flat_map(|it| it.split('.').next()),
    );
    let beside =
        fs::read_dir(Path::new(".").join(program.folder.path())).into_iter().flatten().flatten();
    let mut files = Vec::from_iter(beside.map(|found| found.path()));
    files.retain(|file| {
        (file.is_dir() || is_code(file))
            && names.iter().any(|name| file.file_stem() == Some(name.as_ref()))
    });
    files.sort_unstable();
    files
}

fn is_code(file: &Path) -> bool {
    Language::of(file).is_some() || file.extension() == Some("class".as_ref())
}

impl Fingerprinter {
    pub fn of<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> Fingerprint {
        let mut print = Self::default();
        for part in parts {
            print.add(part);
        }
        print.finish()
    }

    fn add(&mut self, part: impl AsRef<[u8]>) {
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
    }

    /// What can't be read has a fingerprint too, which changes once it can be.
    fn add_files(&mut self, source: &Path, is_output: IsOutput) {
        if let Err(error) = self.try_to_add_files(source, is_output) {
            self.add(error.kind().to_string());
        }
    }

    fn try_to_add_files(&mut self, source: &Path, is_output: IsOutput) -> io::Result<()> {
        source.metadata()?;
        let Contents { top, paths } = Contents::of(source)?;
        let mut room = LARGEST.bytes;
        let mut piece = Vec::new();
        for path in paths {
            let whole = top.join(&path);
            if whole.is_file() && !is_output(&whole) {
                self.add(path.to_string_lossy().replace('\\', "/"));
                let mut file = File::open(whole)?;
                while (&mut file).take(room.min(1 << 16)).read_to_end(&mut piece)? > 0 {
                    room -= piece.len() as u64;
                    self.add(&piece);
                    piece.clear();
                }
                self.add("");
            }
        }
        Ok(())
    }

    fn finish(self) -> Fingerprint {
        let digest = self.0.finalize();
        Fingerprint(digest.iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }
}
