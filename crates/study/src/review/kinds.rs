//! The coach's many reasons, gathered into the few kinds of mistake that a player can work on.

/// Each kind, with the `kind` of the facts of its reasons. One that names no cause belongs to none.
const KINDS: [(&str, &str); 14] = [
    ("missed-win", "misses-last-capture misses-wall misses-win misses-finish draws"),
    (
        "allowed-loss",
        "allows-last-capture allows-wall walls-self-in loses finishes-rival allows-finish last-round stakes-all ends-lost",
    ),
    ("lost-tile", "hangs-tile ignores-attack loses-tile allows-attack"),
    ("missed-attack", "misses-capture misses-tile misses-attack misses-long-shot pairs-before-duel"),
    ("barragoons", "misses-barragoon allows-barragoon fewer-barragoons more-barragoons fewer-placements"),
    (
        "room",
        "shuts-tile-in leaves-tile-free fewer-moves more-moves fewer-safe-squares fewer-posts more-posts cramped-later",
    ),
    ("slow-move", "slower-home goes-back misses-ladder gains-less shuffles-in-target strays falls-behind"),
    ("ladders", "opens-ladder leaves-ladder breaks-ladder misses-preparation lets-through"),
    ("stragglers", "leaves-straggler neglects-rear"),
    ("weak-duel", "cannot-hold weak-attack weak-defence weak-last-stand risky-attack risks-last-stand"),
    (
        "wasted-card",
        "overpays misses-concession misses-feint-instead misses-feint spends-guard empties-hand spends-high-card",
    ),
    ("jokers", "misses-theft misses-known-theft wastes-joker"),
    ("pairs", "breaks-pair misses-pair pairs-from-hand pairs-too-soon"),
    (
        "spaces",
        "leaves-kings-space opens-gate leaves-bonus lifts-siege misses-kings-space misses-siege misses-gate misses-bonus \
        steps-into-attack stays-in-reach misses-approach misses-guard misses-contact misses-green",
    ),
];

/// The kind of mistake that the facts called `reason` show.
pub fn kind_of_mistake(reason: &str) -> Option<&'static str> {
    KINDS.iter().find(|(_, reasons)| reasons.split(' ').any(|known| known == reason)).map(|&(kind, _)| kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reason_that_names_a_cause_has_a_kind() {
        let reasons: Vec<_> =
            parlour_core::words::english().ids().filter_map(|id| Some(id.split_once("-reason-")?.1)).collect();
        assert!(reasons.len() > 80);
        for reason in reasons {
            // Some facts have several wordings, whose ids go on from the facts' own.
            let mut starts = reason.match_indices('-').map(|(end, _)| &reason[..end]).chain([reason]);
            assert_eq!(starts.find_map(kind_of_mistake).is_some(), reason != "outlook", "{reason}");
        }
    }
}
