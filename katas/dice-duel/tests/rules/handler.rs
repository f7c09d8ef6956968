use dice_duel::{
    Battle, BattleId, BattleRepository, HandleError, MemoryRepository, Refusal, handle,
};

use crate::{hand, pair};

#[test]
fn only_an_accepted_command_is_saved_and_only_to_its_own_battle() {
    let [one, two] =
        ["one", "two"].map(|id| Battle::between(pair().each_ref()).with_id(BattleId::new(id)));
    let mut battles = MemoryRepository::default();
    [&one, &two].map(|battle| battles.save(battle)).into_iter().for_each(Result::unwrap);

    let before = battles.clone();
    let half_done = |battle: &mut Battle| battle.roll(hand([1; 5])).and(battle.reroll(&[], &[]));
    assert_eq!(handle(&mut battles, one.id(), half_done), Err(Refusal::NoPositions.into()));
    let unknown = handle(&mut battles, &BattleId::default(), Battle::pass).unwrap_err();
    assert_eq!(
        (unknown.to_string(), &battles),
        ("there is no battle \"battle\"".to_owned(), &before)
    );

    let (rolled, ()) = handle(&mut battles, one.id(), |battle| battle.roll(hand([1; 5]))).unwrap();
    assert!(rolled.dice().is_some());
    assert_eq!(
        [one.id(), two.id()].map(|id| battles.load(id)),
        [Ok(Some(rolled)), Ok(Some(two.clone()))]
    );
}

#[test]
fn a_repository_that_cannot_be_read_gives_its_own_error() {
    struct Broken;
    impl BattleRepository for Broken {
        type Error = &'static str;

        fn load(&self, _: &BattleId) -> Result<Option<Battle>, Self::Error> {
            Err("unreadable")
        }

        fn save(&mut self, _: &Battle) -> Result<(), Self::Error> {
            Err("unwritable")
        }
    }
    let result = handle(&mut Broken, &BattleId::default(), Battle::pass);
    assert_eq!(result, Err(HandleError::Repository("unreadable")));
}
