//! Three devices play, undo, delete, exchange files and crash. After every write, what a crash would
//! leave is opened afresh, and all its statistics are counted again from a plain log.
//!
//! `LIBRARY_STEPS=1000000 cargo test --release --features page three_devices` makes a long run.

use std::collections::{BTreeMap, BTreeSet};

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::*;
use crate::library::{Best, Clock, Figures, Statistics, TileTimes};

const STEPS_IN_CI: usize = 3000;
const STEPS_A_ROUND: usize = 500;

/// A move, an undo or a redo in a game that counts, or else that game's deletion.
#[derive(Clone, Debug)]
struct Logged {
    id: GameId,
    variant: Variant,
    daily_seed: Option<Seed>,
    /// How many steps have led here. For a deletion, it is one more than those of the deleted game.
    steps: u64,
    time: u64,
    figures: Figures,
    board: Vec<Option<Tile>>,
    clock: Clock,
    is_helped: bool,
    is_deletion: bool,
}

/// The indexes of the lines of the log that have reached a device or a file.
type Known = BTreeSet<usize>;

/// One game, as the log tells it.
struct Told<'log> {
    latest: &'log Logged,
    lines: Vec<&'log Logged>,
    deleted_below: u64,
}

impl Told<'_> {
    fn result(&self) -> Figures {
        let endings = self.lines.iter().map(|it| it.figures).filter(|it| it.is_over);
        let endings = endings.filter(|_| self.latest.daily_seed.is_none());
        endings.chain([self.latest.figures]).max().unwrap()
    }

    fn is_deleted(&self) -> bool {
        self.latest.steps < self.deleted_below
    }
}

fn games<'log>(log: &'log [Logged], known: &Known) -> BTreeMap<GameId, Told<'log>> {
    let order = |it: &Logged| {
        let is_final = it.daily_seed.is_some() && it.figures.is_over;
        (is_final, it.steps, it.time, it.figures, it.board.clone(), it.clock.seconds)
    };
    let mut games = BTreeMap::new();
    for line in known.iter().map(|&index| &log[index]) {
        let game =
            games.entry(line.id).or_insert(Told { latest: line, lines: vec![], deleted_below: 0 });
        if line.is_deletion {
            game.deleted_below = game.deleted_below.max(line.steps);
        } else {
            game.latest = std::cmp::max_by_key(game.latest, line, |it| order(it));
            game.lines.push(line);
        }
    }
    games
}

fn recount(games: &BTreeMap<GameId, Told>, variant: Variant) -> Statistics {
    let mut counted: Vec<&Told> =
        games.values().filter(|it| it.latest.variant == variant).collect();
    let scores = |is_counted: fn(&Logged) -> bool| {
        let lines = counted.iter().flat_map(|game| &game.lines).filter(|it| is_counted(it));
        lines.map(|it| it.figures.score).max().unwrap_or(0)
    };
    let best = Best { any: scores(|_| true), unaided: scores(|it| !it.is_helped) };
    // Of the first attempts at one day, a finished one counts, and then the earliest.
    let standing = |it: &Logged| (it.figures.is_over, std::cmp::Reverse(it.id));
    counted.retain(|Told { latest, .. }| {
        let mut rivals = games.values().filter(|it| it.latest.daily_seed == latest.daily_seed);
        latest.daily_seed.is_none() || rivals.all(|it| standing(it.latest) <= standing(latest))
    });

    let (mut tally, mut seconds) = (Tally::default(), BTreeMap::<Tile, Vec<u64>>::new());
    for game in &counted {
        let top = usize::from(game.result().top.exponent());
        tally.tops.resize(tally.tops.len().max(top + 1), 0);
        tally.tops[top] += 1;
        tally.scores.push(game.result().score);
        for (tile, time) in &game.latest.clock.tiles {
            seconds.entry(*tile).or_default().push(time.seconds);
        }
    }
    let finished = counted.iter().filter(|game| game.lines.iter().any(|it| it.figures.is_over));
    let finished: Vec<u64> = finished.map(|game| game.result().score).collect();
    let mean = |numbers: &[u64]| numbers.iter().sum::<u64>().checked_div(numbers.len() as u64);
    let half = finished.len() / 2;
    let halves = mean(&finished[..half]).zip(mean(&finished[finished.len() - half..]));
    let change = |(early, late): (u64, u64)| ((late * 100 + early / 2) / early) as i64 - 100;
    let begun = |game: &&Told| game.latest.id.begun();
    let times = seconds.into_iter().map(|(tile, seconds)| TileTimes {
        tile,
        fastest: *seconds.iter().min().unwrap(),
        mean: mean(&seconds).unwrap(),
    });
    Statistics {
        best,
        fastest: None,
        tally,
        span: counted.first().map(begun).zip(counted.last().map(begun)),
        mean: mean(&finished),
        trend: halves.filter(|_| half >= 3).map(change),
        times: times.collect(),
    }
}

/// `sample` picks the line of each game whose position is looked for among its moves.
fn assert_agrees(tab: &Tab, log: &[Logged], known: &Known, sample: usize) {
    let (library, games) = (&tab.model.play.library, games(log, known));
    for variant in [classic(3), classic(4)] {
        assert_eq!(library.statistics(variant, Tile::GOAL, None), recount(&games, variant));
    }
    let listed: BTreeSet<_> = library.history().filter(|it| it.counts()).map(|it| it.id).collect();
    assert!(listed.iter().eq(games.iter().filter(|it| !it.1.is_deleted()).map(|it| it.0)));
    for (&id, game) in &games {
        let entry = library.entry(id).unwrap();
        assert_eq!(
            entry.board().map(|it| it.cells()),
            (!game.is_deleted()).then_some(&game.latest.board[..])
        );
        assert_eq!(entry.is_unaided(), game.lines.iter().all(|it| !it.is_helped));
        if game.deleted_below == 0 {
            assert!(
                entry.find(game.lines[sample % game.lines.len()].figures).is_some(),
                "a lost line"
            );
        }
    }
}

struct Player<'device> {
    tab: Tab<'device>,
    known: Known,
}

impl Player<'_> {
    fn open(device: &Device) -> Tab<'_> {
        device.visit(&[])
    }

    fn step(&mut self, command: Command, time: u64, log: &mut Vec<Logged>) {
        let has_stepped = self.tab.press(command).contains(&Effect::Stepped);
        let SavedGame { id, kind, clock, game } = self.tab.saved().clone();
        if has_stepped && kind.counts() {
            let earlier = games(log, &self.known).remove(&id);
            let (steps, deleted_below) =
                earlier.map_or((0, 0), |it| (it.latest.steps, it.deleted_below));
            self.known.insert(log.len());
            log.push(Logged {
                id,
                variant: game.variant(),
                daily_seed: (kind == Kind::Daily).then(|| game.seed().clone()),
                steps: deleted_below.max(steps + 1),
                time: time.max(id.begun()),
                figures: Figures::of(game.position()),
                board: game.position().board().cells().to_vec(),
                clock: clock.unwrap(),
                is_helped: game.marks().help().count() > 0,
                is_deletion: false,
            });
        }
    }

    fn pick(&self, number: usize) -> Option<GameId> {
        let others: Vec<_> = self.tab.model.play.earlier_games().map(|it| it.id).collect();
        others.get(number.checked_rem(others.len())?).copied()
    }

    fn delete(&mut self, id: GameId, log: &mut Vec<Logged>) {
        self.tab.delete(id);
        if let Some(latest) = games(log, &self.known).get(&id).map(|game| game.latest.clone()) {
            self.known.insert(log.len());
            log.push(Logged { steps: latest.steps + 1, is_deletion: true, ..latest });
        }
    }
}

fn play_round(seed: u64) {
    let mut dice = Pcg32::new(seed, 0);
    let mut roll = |sides: usize| dice.next_u32() as usize % sides;
    // One clock is a year slow.
    let starts = [1_798_200_000_000, 1_798_200_100_300, 1_766_000_000_600];
    let devices = starts.map(Device::at);
    let mut players =
        devices.each_ref().map(|it| Player { tab: Player::open(it), known: Known::new() });
    players.iter_mut().for_each(|player| player.tab.new_game(&[("size", "3")]));
    let (mut log, mut files) = (Vec::new(), Vec::<(String, Known)>::new());
    // A round keeps to one device for a while, or else few games would end.
    let (mut who, patience) = (0, [3, 15, 60][roll(3)]);

    for step in 1..=STEPS_A_ROUND as u64 {
        if roll(patience) == 0 {
            who = roll(3);
        }
        let (device, player, time) = (&devices[who], &mut players[who], starts[who] + step * 1000);
        device.clock.set(time);
        let (crashes, known_before) = (roll(40) == 0, player.known.clone());
        device.fault.set(crashes.then_some(Health::Failing));
        let is_over = player.tab.game().position().is_over();
        match roll(if is_over { 22 } else { 20 * patience }) {
            0..=3 => player.step(Command::Undo, time, &mut log),
            4 | 5 => player.step(Command::Redo, time, &mut log),
            6 | 7 => player.tab.new_game(&[("size", "3")]),
            8 => player.tab.play_daily(0),
            9 | 10 => player.pick(roll(100)).into_iter().for_each(|id| player.tab.resume(id)),
            11 | 12 => {
                player.pick(roll(100)).into_iter().for_each(|id| player.delete(id, &mut log))
            }
            13..=15 => files.push((player.tab.export(), player.known.clone())),
            16..=19 if !files.is_empty() => {
                let (file, known) = &files[files.len() - 1 - roll(files.len().min(4))];
                player.tab.paste(file);
                player.tab.send(Message::Close);
                player.known.extend(known);
            }
            _ => player.step(Command::Move(COMPASS[roll(4)]), time, &mut log),
        }
        assert_agrees(&player.tab, &log, &player.known, roll(1000));
        if crashes {
            device.fault.set(None);
            *player = Player { tab: Player::open(device), known: known_before };
        }
        assert_agrees(&Player::open(&device.after_crash()), &log, &player.known, roll(1000));
    }

    let files = players.each_mut().map(|player| player.tab.export());
    let known = players.iter().flat_map(|player| player.known.clone()).collect();
    for (who, player) in players.iter_mut().enumerate() {
        files.iter().cycle().skip(who).take(4).for_each(|file| player.tab.paste(file));
        assert_agrees(&player.tab, &log, &known, roll(1000));
        assert_eq!(player.tab.import(&files[who]), Ok(0));
    }
}

#[test]
fn every_device_agrees_with_the_log_after_a_crash_at_any_write() {
    let steps = std::env::var("LIBRARY_STEPS").map_or(STEPS_IN_CI, |it| it.parse().unwrap());
    for seed in 0..steps / STEPS_A_ROUND {
        println!("seed {seed}");
        play_round(seed as u64);
    }
}
