//! A file that an option names. Whatever is in its way is kept.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use super::replace::{check_is_not_read_only, create_like};
use super::{Error, real_path, set_aside};
use crate::host::platform;

/// The names of streams that are already open, even where those lead to files.
const STDOUT: [&str; 3] = ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];
const STDERR: [&str; 3] = ["/dev/stderr", "/dev/fd/2", "/proc/self/fd/2"];
const OTHER_STREAMS: [&str; 2] = ["/dev/fd", "/proc/self/fd"];

/// Tells the user something while the work goes on.
pub type Notify<'a> = &'a (dyn Fn(&str) + Sync);

/// It is written as it comes, with no temporary file. While that is what the file already holds,
/// the file is left alone.
pub struct Output<'a> {
    path: PathBuf,
    sink: Sink,
    notify: Notify<'a>,
}

enum Sink {
    /// So many bytes have been the same as the old file's.
    Comparing {
        old: BufReader<File>,
        same: u64,
    },
    Writing(File),
    /// One of the program's own. If it were opened again, the two would write over each other.
    Stream(Box<dyn Write>),
    /// Between comparing and writing.
    Closed,
}

impl<'a> Output<'a> {
    pub fn create(path: &Path, notify: Notify<'a>) -> Result<Self, Error> {
        let sink = Sink::open(path).map_err(Error::at(path))?;
        Ok(Self { path: path.to_owned(), sink, notify })
    }

    pub fn write_whole(path: &Path, content: &[u8], notify: Notify<'a>) -> Result<(), Error> {
        let mut output = Self::create(path, notify)?;
        output.write_all(content).map_err(Error::at(path))?;
        output.finish()
    }

    pub fn finish(mut self) -> Result<(), Error> {
        let path = self.path.clone();
        let mut finish = || {
            if let Sink::Comparing { old, .. } = &mut self.sink
                && old.read(&mut [0])? > 0
            {
                self.take_its_place()?;
            }
            match &self.sink {
                Sink::Writing(file) if file.metadata()?.is_file() => platform::sync(file),
                _ => Ok(()),
            }
        };
        finish().map_err(Error::at(&path))
    }

    /// Moves the old file aside, and starts the new one with what the two have in common.
    fn take_its_place(&mut self) -> io::Result<()> {
        let Sink::Comparing { same, .. } = self.sink else { return Ok(()) };
        self.sink = Sink::Closed;
        // A link stays a link.
        let place = if self.path.is_symlink() { real_path(&self.path) } else { self.path.clone() };
        let old = fs::metadata(&place)?;
        check_is_not_read_only(&old)?;
        let kept = keep(&place, self.notify).map_err(|error| io::Error::other(error.trouble))?;
        let mut file = create_like(&place, Some(&old))?;
        io::copy(&mut File::open(kept)?.take(same), &mut file)?;
        self.sink = Sink::Writing(file);
        Ok(())
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let is_among = |names: &[&str]| names.iter().any(|name| path.starts_with(name));
        if is_among(&STDOUT) {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        if is_among(&STDERR) {
            return Ok(Self::Stream(Box::new(io::stderr())));
        }
        match fs::metadata(path) {
            Ok(old) if old.is_file() && old.len() > 0 && !is_among(&OTHER_STREAMS) => {
                return Ok(Self::Comparing { old: BufReader::new(File::open(path)?), same: 0 });
            }
            Ok(_) => {}
            Err(_) => fs::create_dir_all(real_path(path).with_file_name(""))?,
        }
        Ok(Self::Writing(File::options().create(true).append(true).open(path)?))
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Sink::Comparing { old, same } = &mut self.sink {
            let mut found = Vec::new();
            old.take(bytes.len() as u64).read_to_end(&mut found)?;
            if found == bytes {
                *same += bytes.len() as u64;
                return Ok(bytes.len());
            }
            self.take_its_place()?;
        }
        match &mut self.sink {
            Sink::Writing(file) => file.write(bytes),
            Sink::Stream(stream) => stream.write(bytes),
            _ => Err(io::Error::other("it could not be replaced")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Moves what is in the way to `NAME.kept-N.EXT`, says so, and gives that path.
pub fn keep(path: &Path, notify: Notify) -> Result<PathBuf, Error> {
    let kept = set_aside(path, "kept")?;
    let name = kept.file_name().unwrap_or_default().display();
    notify(&format!("{} was in the way, and is kept as {name}", path.display()));
    Ok(kept)
}
