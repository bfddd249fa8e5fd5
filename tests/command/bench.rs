use crate::run;

/// What `parlour bench --signature` prints. A commit that changes how a bot searches updates it, and says why.
const SIGNATURE: &str = "1491025";

#[test]
fn the_node_signature_is_the_pinned_one() {
    assert_eq!(run("bench --signature").done().trim(), SIGNATURE);
}
