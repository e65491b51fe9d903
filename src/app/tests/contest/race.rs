//! The rounds of a race.

use super::*;

fn race(round: u64, phase: Phase) -> Option<Race> {
    let (code, goal, winner, is_friendly, joined, waiting, totals) = Default::default();
    Some(Race {
        code,
        goal,
        winner,
        round,
        phase,
        ms_left: Some(4000),
        is_friendly,
        joined,
        waiting,
        totals,
    })
}

#[test]
fn each_round_of_a_race_calls_the_player_to_the_board() {
    let (device, server) = (Device::new(), &mut Server::new());
    server.standing.race = race(0, Phase::Lobby);
    let mut tab = playing_on(&device, server);
    assert_eq!((tab.page(), tab.way_in()), (Some(Page::Contest), Some(WayIn::Wait)));
    for round in 1..=2 {
        tab.show(Page::Settings);
        (server.standing.race, server.game) = (race(round, Phase::Countdown), None);
        tab.hear(server.report());
        assert_eq!((tab.page(), tab.contest().seconds_left()), (Some(Page::Contest), Some(4)));
        server.standing.race = race(round, Phase::Running);
        server.begin_attempt();
        assert!(events(&tab.hear(server.report())).contains(&Event::Start));
        assert_eq!((tab.page(), tab.turn()), (None, 0));
        tab.play_on(server, 3);
        (server.standing.race, server.is_playing) = (race(round, Phase::Over), false);
        tab.hear(server.report());
        assert_eq!(tab.page(), Some(Page::Contest));
    }
    server.begin_attempt();
    tab.hear(server.report());
    assert_eq!(
        (tab.listed().len(), tab.tally().games()),
        (2, 2),
        "a round with no move is no game"
    );
    assert_eq!(sent(&tab.act(Action::StartRound)), [ToServer::Start { round: 3 }]);
}

#[test]
fn a_round_that_starts_does_not_take_the_name_field_from_a_new_player() {
    let (device, server) = (Device::new(), &mut Server::new());
    server.standing.race = race(0, Phase::Lobby);
    let mut tab = playing_on(&device, server);
    tab.act(Action::ChangePlayer(true));
    server.standing.race = race(1, Phase::Running);
    server.begin_attempt();
    tab.hear(server.report());
    assert_eq!((tab.page(), tab.way_in()), (Some(Page::Contest), Some(WayIn::Start)));
    tab.act(Action::ChangePlayer(false));
    assert_eq!(tab.way_in(), Some(WayIn::Resume));
    server.is_playing = false;
    tab.hear(server.report());
    assert!(
        !tab.contest().can_change_player(&tab.model.play.library),
        "the round is still running"
    );
}
