use parlour_core::chance::{Script, ScriptError, seeded};
use parlour_core::{Card, CardError, Cards, Chance};
use proptest::prelude::*;

fn run(text: &str) -> Vec<Card> {
    Card::parse_run(text).unwrap()
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn a_heap_behaves_as_a_sorted_list(indices in prop::collection::vec(0..Card::KINDS, 0..=Cards::CAPACITY)) {
        let mut list: Vec<Card> = indices.into_iter().map(Card::new).collect();
        let heap: Cards = list.iter().copied().collect();
        list.sort();
        prop_assert_eq!(heap.len(), list.len());
        prop_assert_eq!(&(0..heap.len()).map(|place| heap.nth(place)).collect::<Vec<_>>(), &list);
        prop_assert_eq!(&heap.iter().collect::<Vec<_>>(), &list);
        prop_assert_eq!(heap.to_string().parse(), Ok(heap));
        for card in (0..Card::KINDS).map(Card::new) {
            let copies = list.iter().filter(|&&other| other == card).count();
            prop_assert_eq!(heap.kinds(2).any(|other| other == card), copies >= 2);
            prop_assert_eq!(heap.includes(Cards::of(card, 3)), copies >= 3);
        }
    }
}

#[test]
fn cards_are_read_in_any_case_with_ten_for_t() {
    assert_eq!(run("a 10,k x"), run("ATKX"));
    assert_eq!(Card::parse_run("A1"), Err(CardError::Unknown("1".into())));
    assert_eq!("A".repeat(128).parse::<Cards>(), Err(CardError::TooMany));
}

#[test]
fn seeded_chance_picks_each_card_in_proportion() {
    let (heap, mut chance) = ("AKKK".parse().unwrap(), seeded(1));
    let aces = (0..4000).filter(|_| chance.pick(heap) == Card::new(0)).count();
    assert!((900..1100).contains(&aces), "{aces}");
}

#[test]
fn a_script_reports_too_few_impossible_and_left_over_cards() {
    let after = |picks: usize, listed: &str| {
        let cards = run(listed);
        let mut script = Script::new(&cards);
        (0..picks).for_each(|_| _ = script.pick("AK".parse().unwrap()));
        script.finish()
    };
    assert_eq!(after(2, "KA"), Ok(()));
    assert_eq!(after(3, "KA"), Err(ScriptError::TooFew(2)));
    assert_eq!(after(1, "KA"), Err(ScriptError::LeftOver(1)));
    assert_eq!(after(2, "K2"), Err(ScriptError::Impossible { place: 2, card: Card::new(1) }));
}
