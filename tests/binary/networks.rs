//! The address that a host offers, in network namespaces that lead nowhere.

use std::process::Command;

use crate::support::Home;
use crate::support::pty::Terminal;

/// `add NAME ADDRESS` makes an interface.
const PRELUDE: &str = r#"
    set -e
    PATH=$PATH:/usr/sbin:/sbin
    ip link set lo up
    add() {
        ip link add "$1" type veth peer name "far-$1"
        ip address add "$2" dev "$1"
        ip link set "$1" up
        ip link set "far-$1" up
        until ip link show "$1" | grep -q 'state UP'; do sleep 0.05; done
    }
"#;
const WIFI: &str = "add wlan0 203.0.113.7/24; ip route add default via 203.0.113.1";

/// In CI these tests run whatever the system says.
fn has_namespaces() -> bool {
    let works = Command::new("unshare").args(["-rn", "sh", "-c", PRELUDE]).output();
    std::env::var_os("CI").is_some() || works.is_ok_and(|it| it.status.success())
}

fn in_a_namespace(home: &Home, script: &str) -> Terminal {
    let mut command = home.program("unshare");
    command.args(["-rn", "sh", "-c", &format!("{PRELUDE}{script}")]);
    Terminal::open(&command)
}

#[test]
fn the_host_shows_the_address_of_the_wifi_whatever_lies_beside_it() {
    if !has_namespaces() {
        return;
    }
    let home = Home::new();
    for other in [
        "true",
        "add docker0 172.17.0.1/16",
        "add tailscale0 100.64.0.7/32",
        "add eth1 192.168.56.1/24",
    ] {
        in_a_namespace(&home, &format!("{other}; {WIFI}; exec $GAME host"))
            .shows("This computer's address is 203.0.113.7.");
    }
}

#[test]
fn wsl2_behind_its_nat_is_named_as_the_cause() {
    if !has_namespaces() {
        return;
    }
    let nat = "add eth0 172.24.5.6/20; ip route add default via 172.24.0.1";
    let script = format!("{nat}; WSL_DISTRO_NAME=Ubuntu exec $GAME host --plain");
    assert_eq!(in_a_namespace(&Home::new(), &script).shows("This is WSL2").exit_status(), 1);
}

/// macOS gives this error when it keeps a program off the local network.
#[test]
fn no_route_to_a_host_that_is_near_points_to_the_setting_on_a_mac() {
    if !has_namespaces() {
        return;
    }
    let refusal = "add wlan0 192.168.1.21/24; ip route add unreachable 192.168.1.20";
    let script =
        format!("{refusal}; exec $GAME join 012-GEP-YD2-Q03 --address 192.168.1.20 --plain");
    assert_eq!(in_a_namespace(&Home::new(), &script).shows("On a Mac").exit_status(), 1);
}

#[test]
fn a_game_whose_address_has_gone_goes_on_at_another() {
    if !has_namespaces() {
        return;
    }
    let saved = include_str!("../fixtures/saved-2-friend.json").replace("guest", "host");
    let secret =
        r#"{"format":1,"code":"012-GEP-YD2-Q03","address":"192.168.1.20","was_left":true}"#;
    let home = Home::new().with("saved.json", saved).with("friend-3085ff08-host.json", secret);
    in_a_namespace(&home, &format!("{WIFI}; exec $GAME --resume"))
        .shows("Tell your friend this code")
        .shows("203.0.113.7");
}
