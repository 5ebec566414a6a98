//! What `/proc` tells of the memory and the files that some processes hold. It is slower than a look
//! at their activity. Other systems than Linux tell nothing.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::host::platform::NamelessFiles;

/// The size of the blocks that a file's metadata counts.
const BLOCK: u64 = 512;

/// Their resident bytes, with a page that several processes share divided among them.
pub fn proportional_memory(processes: &[i32]) -> Option<u64> {
    let mut total = None;
    for id in processes {
        let sums = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).unwrap_or_default();
        if let Some(line) = sums.lines().find_map(|line| line.strip_prefix("Pss:")) {
            let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
            total = Some(total.unwrap_or(0) + (kibibytes << 10));
        }
    }
    total
}

pub fn nameless_files(processes: &[i32]) -> NamelessFiles {
    let mut files = NamelessFiles::default();
    let mut seen = HashSet::new();
    for id in processes {
        for open in fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten() {
            let Ok(file) = fs::metadata(open.path()) else { continue };
            if !file.is_file() || file.nlink() > 0 || !seen.insert((file.dev(), file.ino())) {
                continue;
            }
            let name = fs::read_link(open.path()).unwrap_or_default();
            if name.to_string_lossy().starts_with("/memfd:") {
                files.bytes_in_memory += file.blocks() * BLOCK;
            } else {
                files.bytes_on_disk += file.blocks() * BLOCK;
            }
        }
    }
    files
}
