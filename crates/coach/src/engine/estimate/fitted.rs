//! Written by `cargo lab calibrate`.

use game_2048_rules::game::Rules;

use super::model::{Case, Model};
use super::usual::Adviser;

#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MODELS: &[(Case, Model)] = &[
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, stage: Some(512) },
     Model { stretch_risk: 0.02130, room_factor: 6.03901, slopes: [0.30000, 0.10200, 0.08625, 0.19174, 0.37500], gap_relief: 0.07350 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, stage: Some(1024) },
     Model { stretch_risk: 0.02130, room_factor: 6.03901, slopes: [0.30000, 0.13427, 0.11475, 0.32857, 0.22826], gap_relief: 0.04857 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, stage: Some(2048) },
     Model { stretch_risk: 0.02130, room_factor: 6.03901, slopes: [0.30000, 0.13696, 0.09591, 0.48300, 0.82816], gap_relief: 0.15333 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, stage: Some(4096) },
     Model { stretch_risk: 0.02130, room_factor: 6.03901, slopes: [0.30000, 0.12321, 0.08625, 0.54783, 1.02000], gap_relief: 0.04565 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, stage: Some(8192) },
     Model { stretch_risk: 0.02130, room_factor: 6.03901, slopes: [0.30000, 0.16065, 0.15300, 0.54924, 1.07100], gap_relief: 0.04027 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, stage: Some(16384) },
     Model { stretch_risk: 0.02130, room_factor: 6.03901, slopes: [0.30000, 0.23676, 0.35492, 0.72450, 0.85251], gap_relief: 0.02819 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, stage: Some(32768) },
     Model { stretch_risk: 0.02130, room_factor: 6.03901, slopes: [0.28571, 0.34500, 0.45000, 0.53217, 0.65359], gap_relief: 0.04657 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Late, stage: None },
     Model { stretch_risk: 0.02130, room_factor: 6.03901, slopes: [0.27391, 0.30882, 1.04617, 0.96351, 0.74506], gap_relief: 0.03431 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Small, stage: None },
     Model { stretch_risk: 0.00806, room_factor: 7.75052, slopes: [0.16870, 0.26151, 1.08844, 1.52145, 0.66625], gap_relief: 0.04408 }),
    (Case { rules: Rules::Classic, adviser: Adviser::ThreeByFour, stage: None },
     Model { stretch_risk: 0.01375, room_factor: 9.07835, slopes: [0.27939, 0.23939, 0.79300, 0.69457, 1.37255], gap_relief: 0.04476 }),
    (Case { rules: Rules::Classic, adviser: Adviser::Tidiness, stage: None },
     Model { stretch_risk: 0.01428, room_factor: 5.88235, slopes: [0.35190, 0.96390, 0.97430, 0.92000, 0.50000], gap_relief: 0.03501 }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Expert, stage: None },
     Model { stretch_risk: 0.01150, room_factor: 6.12000, slopes: [0.30600, 0.11735, 0.08951, 0.47878, 3.65217], gap_relief: 0.04762 }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Late, stage: None },
     Model { stretch_risk: 0.00828, room_factor: 5.82857, slopes: [0.32857, 0.27391, 0.30600, 0.71029, 1.05000], gap_relief: 0.03290 }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Small, stage: None },
     Model { stretch_risk: 0.00138, room_factor: 4.32353, slopes: [0.40816, 0.15750, 0.25875, 1.56863, 0.94221], gap_relief: 0.03579 }),
    (Case { rules: Rules::Relentless, adviser: Adviser::ThreeByFour, stage: None },
     Model { stretch_risk: 0.00184, room_factor: 5.11509, slopes: [0.53708, 0.17739, 0.23625, 0.65714, 1.61064], gap_relief: 0.05637 }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Tidiness, stage: None },
     Model { stretch_risk: 0.00383, room_factor: 5.21739, slopes: [0.30000, 0.24643, 2.44800, 0.35104, 0.50000], gap_relief: 0.05355 }),
];
