//! What `--html` writes. It holds names and results, and nothing else from a roster.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Table, percent, share};
use crate::game::Tally;
use crate::tournament::Standing;

impl Table<'_> {
    pub fn page(self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Tournament: " (self.plan.variant) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { b { "X" } b { "O" } " Tournament" }
                    p.note { (self.title()) }
                    @for sentence in self.verdict().unwrap_or_default() { p { (sentence) } }
                    h2 { "Standings" }
                    p.note {
                        "A win is 1 point, and a draw a half. The true rating lies on its bar 19 times in 20."
                        @if self.plan.variant.is_three_by_three() {
                            " Mistakes are moves that threw away a win or a draw."
                        }
                    }
                    .wide { (self.ranking_in_html()) }
                    @for sentence in self.who_left_openings() { p { (sentence) } }
                    @if self.plan.against.is_empty() {
                        h2 { "Cross-table" }
                        p.note { "The points of each row against each column, which has that row's number." }
                        .wide { (self.cross_table_in_html()) }
                    } @else {
                        h2 { "Share of points against each fixed player" }
                        .wide { (self.shares_in_html()) }
                    }
                }
            }
        };
        page.into_string() + "\n"
    }

    fn ranking_in_html(self) -> Markup {
        html! {
            table {
                thead { tr {
                    th {} th.name { "Name" }
                    @for heading in self.headings() { th { (heading) } }
                    th.name { "Rating and its error" }
                } }
                tbody { @for standing in self.standings { tr {
                    td { (standing.place(self.standings)) }
                    th.name scope="row" { (standing.name) }
                    @for figure in self.figures(standing) { td { (figure) } }
                    td { (self.error_bar(standing)) }
                } } }
            }
        }
    }

    /// All are on one scale.
    fn error_bar(self, own: &Standing) -> Markup {
        let lowest = self.standings.iter().map(|it| it.elo - it.elo_error).fold(-1.0, f64::min);
        let highest = self.standings.iter().map(|it| it.elo + it.elo_error).fold(1.0, f64::max);
        let x = |elo: f64| format!("{:.1}%", 100.0 * (elo - lowest) / (highest - lowest));
        html! {
            svg aria-hidden="true" {
                line.zero x1=(x(0.0)) x2=(x(0.0)) y1="-35%" y2="135%" {}
                line.error x1=(x(own.elo - own.elo_error)) x2=(x(own.elo + own.elo_error)) y1="50%" y2="50%" {}
                circle cx=(x(own.elo)) cy="50%" r="5" {}
            }
        }
    }

    fn cross_table_in_html(self) -> Markup {
        html! {
            table.cross {
                thead { tr {
                    th {} th {}
                    @for (number, other) in (1..).zip(self.standings) { th title=(other.name) { (number) } }
                } }
                tbody { @for (number, own) in (1..).zip(self.standings) { tr {
                    th { (number) }
                    th.name scope="row" { (own.name) }
                    @for other in self.standings {
                        @let tally = self.results.against[own.entry][other.entry];
                        @if other.entry == own.entry {
                            td.own {}
                        } @else {
                            (result(tally, &tally.points().to_string()))
                        }
                    }
                } } }
            }
        }
    }

    fn shares_in_html(self) -> Markup {
        html! {
            table {
                thead { tr { th {} @for name in &self.plan.against { th { (name) } } } }
                tbody { @for own in self.standings { tr {
                    th.name scope="row" { (own.name) }
                    @for (_, tally) in self.results.against_fixed(self.plan, own.entry) {
                        (result(tally, &percent(tally)))
                    }
                } } }
            }
        }
    }
}

/// A cell that is the more cyan the better the result, and the more red the worse.
fn result(tally: Tally, text: &str) -> Markup {
    let lead = share(tally) - 0.5;
    let colour = if lead > 0.0 { "#0891b2" } else { "#dc2626" };
    let opacity = (lead.abs() * 200.0) as u8;
    html! { td style=(format!("background: {colour}{opacity:02x}")) title=(tally) { (text) } }
}
