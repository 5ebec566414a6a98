//! The files that a run leaves. Those that an earlier run wrote are replaced, and any others are kept.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use super::feedback::{Feedback, MoodleZip};
use super::workbook::workbook;
use super::{Gradebook, Marked, Terms};
use crate::host::store::{Error, Manifest, Notify};

pub const WORKBOOK: &str = "marks.xlsx";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const FEEDBACK: &str = "feedback";
pub const FEEDBACK_ZIP: &str = "feedback.zip";

pub struct Results<'a> {
    manifest: Manifest,
    written: HashSet<String>,
    /// In lower case, since case doesn't count in some file systems.
    folders: HashSet<String>,
    zip: MoodleZip,
    notify: Notify<'a>,
}

impl<'a> Results<'a> {
    pub fn open(out: &Path, notify: Notify<'a>) -> Result<Self, Error> {
        Ok(Self {
            manifest: Manifest::carry_on(out, "marks", notify)?,
            written: HashSet::new(),
            folders: HashSet::new(),
            zip: MoodleZip::default(),
            notify,
        })
    }

    pub fn add(&mut self, feedback: &Feedback, terms: &Terms) -> Result<(), Error> {
        let mut folder = feedback.folder();
        for number in 2.. {
            if self.folders.insert(folder.to_lowercase()) {
                break;
            }
            folder = format!("{}-{number}", feedback.folder());
        }
        let files = feedback.files(terms);
        for (name, text) in &files {
            self.write(&format!("{FEEDBACK}/{folder}/{name}"), text.as_bytes())?;
        }
        if let Some(work) = feedback.work {
            self.zip
                .add(work, &files)
                .map_err(Error::at(&self.manifest.root.join(FEEDBACK_ZIP)))?;
        }
        Ok(())
    }

    /// Gives the names of what the folder holds for the lecturer.
    pub fn close(
        mut self,
        class: &[Marked],
        gradebook: Option<&mut Gradebook>,
        terms: &Terms,
    ) -> Result<Vec<&'static str>, Error> {
        let mut files = vec![(WORKBOOK, workbook(class, terms).map_err(io::Error::other))];
        if let Some(gradebook) = gradebook {
            for Marked { student, summary, .. } in class {
                gradebook.enter(student.row, summary.standing.mark());
            }
            files.push((GRADEBOOK, gradebook.to_bytes().map_err(io::Error::from)));
        }
        files.extend(
            std::mem::take(&mut self.zip).finish().transpose().map(|zip| (FEEDBACK_ZIP, zip)),
        );
        let mut names = Vec::new();
        for (name, content) in files {
            let content = content.map_err(Error::at(&self.manifest.root.join(name)))?;
            self.write(name, &content)?;
            names.push(name);
        }
        // What is left is of an earlier version, and would now mislead.
        for name in self.manifest.listing.names() {
            if !self.written.contains(&name) {
                self.manifest.remove(&name)?;
            }
        }
        self.manifest.close()?;
        names.push(FEEDBACK);
        Ok(names)
    }

    fn write(&mut self, name: &str, content: &[u8]) -> Result<(), Error> {
        self.written.insert(name.to_owned());
        self.manifest.write(name, content, self.notify)
    }
}
