use std::path::Path;
use std::{env, fs};

/// Whether this is WSL2, and it doesn't mirror the networks of Windows.
pub fn is_in_wsl2_nat() -> bool {
    let kernel = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
    // Only WSL1 has a capital there. A kernel of the user's own has neither.
    let is_wsl2 = kernel.contains("microsoft")
        || env::var_os("WSL_DISTRO_NAME").is_some() && !kernel.contains("Microsoft");
    cfg!(target_os = "linux") && is_wsl2 && !Path::new("/sys/class/net/loopback0").exists()
}
