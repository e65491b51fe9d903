use std::cmp::Ordering;

use super::*;
use crate::app::links;
use crate::app::screens::share;
use crate::app::speech::Reading;
use crate::game::Record;
use crate::library::player_name;

impl Device {
    /// Opens a challenge link as the site's page does.
    fn accept(&self, link: &str) -> Tab<'_> {
        let record = Record::find(link).unwrap().to_string();
        let to = link.split_once(links::ANSWER_TO).map_or("", |(_, to)| to);
        self.visit(&[
            ("data-challenge", &record),
            ("data-to", to),
            ("data-from", &links::sender(link)),
        ])
    }
}

impl Tab<'_> {
    fn challenge_link(&self) -> String {
        let from = &player_name(share::typed_name(&self.model.play.library));
        let (game, kind, answers) = (self.game(), self.saved().kind, self.model.play.rival());
        Challenge { game, kind, from, answers }.link("https://games.example/").unwrap()
    }

    fn type_name(&mut self, name: &str) {
        self.show(Page::Share(Subject::Current));
        self.menu(Menu::Share(share::Message::Name(name.into())));
        self.send(Message::Close);
    }

    fn friends_name(&self) -> &str {
        &self.model.play.friend_in_result().unwrap().name
    }

    /// Ends the game with other moves than `play` makes.
    fn play_otherwise(&mut self) {
        for direction in COMPASS.iter().rev().cycle() {
            if self.game().position().is_over() {
                break;
            }
            self.press(Command::Move(*direction));
        }
    }
}

fn link_to(site: &str, game: &Game) -> Option<String> {
    challenge_link(site, game, Kind::Own)
}

fn sender(device: &Device) -> Tab<'_> {
    let mut tab = device.visit(&[]);
    tab.play(u64::MAX);
    tab
}

#[test]
fn the_friend_races_move_by_move_and_sends_back_who_won() {
    let (hers, his) = (Device::new(), Device::at(1_798_300_000_000));
    let sent = sender(&hers);
    let mut friend = his.accept(&sent.challenge_link());
    assert_eq!((friend.kind(), friend.banner()), ("challenge", Some(("name-race", true))));
    assert_eq!(friend.model.play.rival().unwrap().position(), sent.game().position());
    for turn in 0..20 {
        assert_eq!(friend.model.play.rival_at_same_move(), Some(sent.game().position_at(turn)));
        friend.play(1);
    }
    let mut friend = his.visit(&[]);
    assert_eq!(friend.model.play.rival_at_same_move(), Some(sent.game().position_at(20)));
    friend.play_otherwise();
    let result = friend.score().cmp(&sent.score());
    assert_ne!(result, Ordering::Equal);
    assert_eq!(
        (friend.page(), friend.model.play.race_result()),
        (Some(Page::Challenge), Some(result))
    );
    assert_eq!((friend.listed(), friend.model.play.best()), (vec!["challenge"], friend.score()));

    let history = |tab: &Tab| Vec::from_iter(tab.history().iter().map(|it| (it.id, it.played)));
    let back = hers.accept(&friend.challenge_link());
    assert_eq!(back.saved().clone(), sent.saved().clone());
    assert_eq!(back.page(), Some(Page::Challenge));
    assert_eq!(back.model.play.race_result(), Some(result.reverse()));
    assert_eq!(history(&back), history(&sent));
}

#[test]
fn a_screen_reader_hears_when_the_lead_changes_and_with_the_score() {
    let (hers, his) = (Device::new(), Device::at(1_798_300_000_000));
    let mut friend = his.accept(&sender(&hers).challenge_link());
    let says_standing = |effects: Vec<Effect>| {
        let is_it = |phrase: &Phrase| phrase.key.key().starts_with("race-");
        effects.iter().any(|effect| matches!(effect, Effect::Say(all) if all.iter().any(is_it)))
    };
    let (mut lead, mut changes) = (Ordering::Equal, 0);
    for direction in COMPASS.into_iter().rev().cycle().take(60) {
        let is_said = says_standing(friend.press(Command::Move(direction)));
        let now = friend.score().cmp(&friend.model.play.standing().unwrap().rival_score);
        assert_eq!(is_said, std::mem::replace(&mut lead, now) != now);
        changes += usize::from(is_said);
    }
    assert!(changes > 0 && says_standing(friend.press(Command::Read(Reading::Score))));
}

#[test]
fn the_result_is_sealed_and_a_second_try_is_practice() {
    let (hers, his) = (Device::new(), Device::at(1_798_300_000_000));
    let link = sender(&hers).challenge_link();
    let mut friend = his.accept(&link);
    friend.play_otherwise();
    let first = friend.saved().clone();
    friend.menu(Menu::RaceAgain);
    assert_eq!((friend.turn(), friend.banner()), (0, Some(("name-practice-race", true))));
    friend.play(u64::MAX);
    let retry = Record::find(&friend.challenge_link()).unwrap();
    assert_eq!(retry.marks().help().count(), 1, "the sender must see that it was no first try");

    let mut friend = his.accept(&link);
    assert_eq!((friend.saved(), friend.page()), (&first, Some(Page::Challenge)));
    friend.send(Message::Close);
    friend.press(Command::Undo);
    friend.play(1);
    assert_eq!(
        (friend.kind(), friend.tally().scores),
        ("practice", vec![first.game.position().score()])
    );
    assert_eq!(friend.model.play.library.game(first.id), Some(first));
}

#[test]
fn the_sender_keeps_every_answer_and_races_on_if_their_game_is_unfinished() {
    let hers = Device::new();
    let mut sent = hers.visit(&[]);
    sent.play(30);
    let (link, mut scores) = (sent.challenge_link(), Vec::new());
    for turns in [1, 9] {
        let his = Device::at(1_798_300_000_000);
        let mut friend = his.accept(&link);
        friend.play(turns);
        friend.play_otherwise();
        (0..2).for_each(|_| _ = hers.accept(&friend.challenge_link()));
        scores.insert(0, friend.score());
    }
    let mut tab = hers.visit(&[]);
    assert_eq!((tab.kind(), tab.banner()), ("own", Some(("name-race", false))));
    tab.play(u64::MAX);
    assert_eq!(tab.model.play.race_result(), Some(tab.score().cmp(&scores[0])));
    let rivals = &tab.model.play.library.entry(tab.id()).unwrap().rivals;
    assert_eq!(Vec::from_iter(rivals.iter().map(|rival| rival.score)), scores);
    tab.menu(Menu::NewGame);
    assert_eq!((tab.page(), tab.banner(), tab.turn()), (None, None, 0));
}

#[test]
fn both_see_one_result_whatever_the_game_was_and_whatever_became_of_it() {
    type Act = fn(&mut Tab);
    let set_up: Act = |tab| tab.new_game(&[("board", "2,4,8,0/0,0,0,0/0,0,0,0/0,0,0,0")]);
    let second_try: Act = |tab| [u64::MAX, 0].into_iter().for_each(|turns| tab.play_daily(turns));
    let undo: Act = |tab| {
        (0..20).for_each(|_| _ = tab.press(Command::Undo));
        tab.move_otherwise();
    };
    let delete: Act = |tab| {
        let id = tab.id();
        tab.press(Command::NewGame);
        tab.delete(id);
    };
    let nothing: Act = |_| {};
    for (case, before) in [nothing, set_up, second_try].into_iter().enumerate() {
        for (fate, after) in [nothing, undo, delete].into_iter().enumerate() {
            let (hers, his) = (Device::new(), Device::at(1_798_300_000_000));
            let mut sent = hers.visit(&[]);
            before(&mut sent);
            sent.play_otherwise();
            let (link, side) = (sent.challenge_link(), links::Side::of(sent.game()));
            after(&mut sent);
            let mut friend = his.accept(&link);
            friend.play(7);
            friend.play_otherwise();
            let result = friend.model.play.race_result().unwrap();

            let mut pasted = hers.visit(&[]);
            pasted.paste(&format!("See {}.", friend.challenge_link()));
            for back in [hers.accept(&friend.challenge_link()), pasted] {
                let play = &back.model.play;
                let ours = play.answer.as_ref().map_or(links::Side::of(back.game()), |it| it.sent);
                let seen = (back.page(), play.race_result(), ours.figures);
                let expected = (Some(Page::Challenge), Some(result.reverse()), side.figures);
                assert_eq!(seen, expected, "{case} {fate}");
            }
        }
    }
}

#[test]
fn an_answer_that_was_meant_for_somebody_else_is_a_challenge() {
    let devices = [0, 1, 2].map(|number| Device::at(1_798_300_000_000 + number * 1_000_000));
    let mut sent = devices[0].visit(&[]);
    sent.play_daily(u64::MAX);
    let mut friend = devices[1].accept(&sent.challenge_link());
    friend.play_otherwise();
    devices[2].visit(&[]).play_daily(3);
    let third = devices[2].accept(&friend.challenge_link());
    assert_eq!((third.page(), third.turn(), third.banner()), (None, 3, Some(("name-race", true))));
}

#[test]
fn ones_own_link_invents_no_friend() {
    let device = Device::new();
    let mut tab = device.visit(&[]);
    tab.play(30);
    let link = tab.challenge_link();
    for turns in [0, u64::MAX] {
        tab.play(turns);
        let opened = device.accept(&link);
        assert_eq!((opened.game(), opened.banner(), opened.page()), (tab.game(), None, None));
        assert_eq!(opened.notices(), ["own-challenge"]);
    }
}

#[test]
fn a_race_starts_at_the_start_after_playing_on_in_the_friends_replay() {
    let (hers, his) = (Device::new(), Device::at(1_798_300_000_000));
    let sent = sender(&hers);
    let mut friend = his.visit(&[("replay", &sent.game().record().to_string())]);
    friend.send(Study::Seek(40));
    friend.menu(Menu::PlayOn);
    friend.play(2);
    let mut friend = his.accept(&sent.challenge_link());
    assert_eq!((friend.turn(), friend.banner()), (0, Some(("name-practice-race", true))));
    friend.play(3);
    assert_eq!(his.accept(&sent.challenge_link()).turn(), 3);
}

#[test]
fn a_challenge_on_todays_seed_is_the_daily_game_too() {
    let (hers, his) = (Device::new(), Device::at(1_798_300_000_000));
    let mut sent = hers.visit(&[]);
    sent.play_daily(u64::MAX);
    let mut friend = his.accept(&sent.challenge_link());
    friend.play(12);
    assert_eq!((friend.kind(), friend.daily_result()), ("daily", Some(friend.score())));
    assert_eq!(friend.banner(), Some(("name-race", true)));
}

#[test]
fn a_game_too_long_for_a_link_sends_its_seed_and_its_score() {
    let game = long_game("marathon", 30_000);
    let link = link_to("/", &game).unwrap();
    let device = Device::new();
    let mut friend = device.accept(&link);
    friend.play(3);
    assert!(link.len() < 300, "{link}");
    assert_eq!(*friend.game().position(), game.position_at(3));
    assert_eq!(friend.model.play.rival().unwrap().position().score(), game.position().score());
    assert_eq!(friend.model.play.rival_at_same_move(), None);
}

#[test]
fn a_race_travels_in_an_export_and_can_be_pasted() {
    let devices = [0, 1, 2].map(|number| Device::at(1_798_300_000_000 + number * 1_000_000));
    let sent = sender(&devices[0]);
    let mut phone = devices[1].visit(&[]);
    phone.paste(&format!("Beat this! {}.", sent.challenge_link()));
    phone.play(5);
    let mut laptop = devices[2].visit(&[]);
    laptop.import(&phone.export()).unwrap();
    assert_eq!(laptop.model.play.rival_at_same_move(), Some(sent.game().position_at(5)));
}

#[test]
fn a_damaged_challenge_says_so_and_still_deals_the_tiles_of_its_seed() {
    let record = long_game("cut", 40).record().to_string();
    let device = Device::new();
    let tab = device.visit(&[("seed", "cut"), ("data-challenge", &record[..20])]);
    assert_eq!((tab.notices(), tab.kind()), (vec!["record-damaged"], "challenge"));
}

#[test]
fn a_link_names_the_start_and_ends_in_a_letter_or_a_digit() {
    let game = long_game("a&b é", 3);
    let start = "/?seed=a%26b%20%C3%A9&size=8&rules=relentless";
    assert_eq!(link_to("/", &game), Some(format!("{start}#challenge={}", game.record())));
    let board = "2,0,0/0,4,0/0,0,0".parse().unwrap();
    let link = link_to("/", &Game::set_up(Rules::Classic, board, Seed::from_number(7)));
    assert_eq!(link.as_deref(), Some("/?seed=7&board=2,0,0/0,4,0/0,0,0"));

    let mut awkward = 0;
    for turns in 1..400 {
        let game = long_game("ends", turns);
        let record = game.record().to_string();
        awkward += usize::from(record.ends_with(['_', '-']));
        for link in [links::replay("/", &game.record()), link_to("/", &game)].map(Option::unwrap) {
            assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
            assert_eq!(Record::find(&link), Ok(game.record()));
        }
    }
    assert!(awkward > 0);
}

#[test]
fn names_go_both_ways_and_are_kept_with_the_games() {
    let (hers, his) = (Device::new(), Device::at(1_798_300_000_000));
    let mut sent = sender(&hers);
    sent.type_name("  Ана & <b>Co</b>. ");
    let mut friend = his.accept(&hers.visit(&[]).challenge_link());
    assert_eq!(friend.banner(), Some(("name-race-named", true)));
    assert_eq!(friend.model.play.tip().key, Text::TIP_INVITED);
    friend.play_otherwise();
    friend.type_name("Bo");
    assert_eq!(his.visit(&[]).friends_name(), "Ана & <b>Co</b>.");

    assert_eq!(hers.accept(&friend.challenge_link()).friends_name(), "Bo");
    friend.type_name("");
    assert_eq!(hers.accept(&friend.challenge_link()).friends_name(), "");
    let elsewhere = Device::new();
    let mut imported = elsewhere.visit(&[]);
    imported.import(&hers.visit(&[]).export()).unwrap();
    let names = Vec::from_iter(imported.history()[0].rivals.iter().map(|it| it.name.clone()));
    assert_eq!(names, ["", "Bo"]);
}

#[test]
fn a_name_is_one_short_line_wherever_it_comes_from() {
    assert_eq!(player_name(" A\u{202e}n\na\0 "), "Ana");
    assert_eq!(player_name(&"é".repeat(500)), "é".repeat(24));
    assert_eq!(links::sender("See ?seed=1#challenge=AB&from=Ana%20L%2E. Bye from=me"), "Ana L.");
    assert_eq!(links::sender("from=me ?seed=1#challenge=AB"), "");
}

#[test]
fn a_challenge_before_the_first_move_is_an_invitation() {
    let hers = Device::new();
    let mut tab = hers.visit(&[]);
    tab.type_name("Ana");
    let seed = tab.game().seed().as_str().to_owned();
    assert_eq!(tab.challenge_link(), format!("https://games.example/?seed={seed}#from=Ana"));
    for (name, tip) in [("Ana", Text::TIP_INVITED), ("", Text::TIP_SAME_TILES)] {
        let his = Device::new();
        assert_eq!(his.visit(&[("seed", &seed), ("data-from", name)]).model.play.tip().key, tip);
    }
}

#[test]
fn a_long_games_qr_code_holds_its_score_in_place_of_its_moves() {
    let moves_in = |turns| {
        let game = &long_game("tea", turns);
        let challenge = Challenge { game, kind: Kind::Own, from: "Ana", answers: None };
        let link = challenge.short_link(ADDRESS).unwrap();
        let rival = Record::find(&link).unwrap().replay().unwrap();
        assert_eq!((rival.position(), links::sender(&link).as_str()), (game.position(), "Ana"));
        rival.last_turn() - rival.first_turn()
    };
    assert_eq!([moves_in(1000), moves_in(3000)], [1000, 0]);
}
