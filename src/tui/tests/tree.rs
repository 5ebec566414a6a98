use insta::assert_snapshot;

use super::*;

#[test]
fn snapshots() {
    let small = two_people().after("mg");
    let screens = [
        small.clone().after("    "),
        small.clone().after("c⏎"),
        small.clone().after("n⏎↓→↓"),
        small.after("c⏎").sized(200, 55),
    ];
    assert_snapshot!(screens.map(|app| app.screen()).join("\n"));
}

#[test]
fn steps_come_to_the_same_end_as_a_run_and_can_be_taken_back() {
    for method in ["mg", "mgc"] {
        let start = two_people().after(method);
        assert_eq!(
            start.clone().after(&" ".repeat(40)).screen(),
            start.clone().after("⏎").screen()
        );
        assert_eq!(start.clone().after("   u").screen(), start.after("  ").screen());
    }
}

#[test]
fn alpha_beta_shows_its_cuts_and_both_counts() {
    let whole = two_people().after("mg⏎");
    assert_eq!(whole.shows("looked at: 14").screen().matches("wins").count(), 8);
    let cut = whole.after("c");
    assert_eq!(
        cut.shows("looked at: 10").shows("Minimax needs 14").screen().matches("cut█").count(),
        4
    );
}

#[test]
fn after_a_switch_at_the_end_a_step_goes_through_it_again() {
    assert_eq!(two_people().after("mg⏎c  ").screen(), two_people().after("mgc ").screen());
}

#[test]
fn any_position_is_reached_by_keys_or_mouse_and_esc_loses_nothing() {
    let empty = two_people().after("mgn");
    empty.shows("Minimax needs 549,946").shows("Alpha-beta needs 18,297");
    assert_eq!(empty.clone().after("↓←").screen(), empty.clone().after("9").screen());
    let mut clicked = empty.clone();
    clicked.send(Message::Click((75, 7).into()));
    assert_eq!(clicked.screen(), empty.clone().after("9").screen());

    let chosen = empty.after("513287r");
    chosen.shows("Minimax needs 14");
    assert_eq!(chosen.clone().after("⎋g").screen(), chosen.screen());
}

#[test]
fn a_larger_window_shows_more_levels() {
    let boards = |width, height| {
        two_people().after("mgn").sized(width, height).screen().matches('?').count()
    };
    assert_eq!(boards(80, 24), 1 + 9 + 8 + 7 + 1);
    assert!(boards(120, 36) > boards(80, 24) && boards(200, 55) > boards(80, 24));
}
