//! Written by `cargo lab calibrate`.

use game_2048_rules::game::Rules;

use super::model::{Case, Model, Subset};
use super::usual::Adviser;

/// The models that the coach estimates by.
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MODELS: &[(Case, Model)] = &[
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(512) },
     Model { stretch_risk: 0.010574022, room_factor: 7.0234547, area_factor: 1.2897052, weights: [2.5939376, 0.03224585, 0.21907003, 1.1604569, 0.58710027, -1.8212646, 0.2092419, -0.10014105, -0.31245697, -0.03803589, 1.3620987], relief: [0.34154943, 0.49492538] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(1024) },
     Model { stretch_risk: 0.010574022, room_factor: 7.0234547, area_factor: 1.2897052, weights: [4.827524, 0.03205494, 0.20175344, 1.1216246, 0.40111965, -1.8097868, 0.36229277, 0.3021698, 0.06276158, 0.08780733, -5.6290565], relief: [0.06570895, 0.960676] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(2048) },
     Model { stretch_risk: 0.010574022, room_factor: 7.0234547, area_factor: 1.2897052, weights: [6.045437, 0.033216372, 0.2551035, 1.3250921, 0.34252524, -1.8114871, 0.38853878, -0.08639484, 0.020171113, 0.080958575, -0.67824966], relief: [0.02053755, 1.5563078] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(4096) },
     Model { stretch_risk: 0.010574022, room_factor: 7.0234547, area_factor: 1.2897052, weights: [6.2706847, 0.03379663, 0.27489278, 1.2893969, 0.28621605, -1.9208833, 0.42410877, -0.28932774, 0.14311452, 0.092094265, 0.9526072], relief: [0.025920806, 2.2548296] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(8192) },
     Model { stretch_risk: 0.010574022, room_factor: 7.0234547, area_factor: 1.2897052, weights: [5.9571986, 0.04077302, 0.66720635, 1.1852087, 0.24283154, -1.9782369, 0.19638687, -0.39283735, 0.07662262, 0.03562848, 3.5796664], relief: [0.21067257, 2.4226968] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(16384) },
     Model { stretch_risk: 0.010574022, room_factor: 7.0234547, area_factor: 1.2897052, weights: [5.042897, 0.045380067, 0.5263623, 1.0515674, 0.1585815, -3.357423, -0.0091137355, -0.29435623, 0.07455817, -0.018930146, 3.15892], relief: [0.28618613, 3.0857701] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(32768) },
     Model { stretch_risk: 0.010574022, room_factor: 7.0234547, area_factor: 1.2897052, weights: [2.3689973, 0.036358267, 0.8774605, 1.0830098, 0.16474296, -1.4867537, -0.052224144, -0.14638652, 0.14900653, -0.02427, 1.6880767], relief: [0.25015914, 3.6461763] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Late, subset: Subset::Rest },
     Model { stretch_risk: 0.01063032, room_factor: 2.7151206, area_factor: 1.2763216, weights: [0.34459734, 0.055780746, 1.8139778, 0.6168355, 0.033910505, -6.429269, -0.23810546, -0.06382248, 0.025362698, -0.015194826, 0.8496272], relief: [0.62941563, 5.3239393] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Small, subset: Subset::Rest },
     Model { stretch_risk: 0.009013631, room_factor: 9.524817, area_factor: 1.3605875, weights: [2.355153, 0.10646064, 1.2161506, 0.87740344, 0.35047814, -0.33913678, -0.17615253, -0.7804618, 0.76586187, 0.08279886, 6.9354362], relief: [1.1480732, 1.5479392] }),
    (Case { rules: Rules::Classic, adviser: Adviser::ThreeByFour, subset: Subset::Rest },
     Model { stretch_risk: 0.005169411, room_factor: 10.655536, area_factor: 1.0, weights: [0.30592832, 0.32639223, 1.4808851, 0.61553663, 0.15605615, -0.5936528, 0.27243054, -0.28794038, -0.07444171, -0.022659678, 0.84386325], relief: [0.4072803, 1.6137303] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Tidiness, subset: Subset::Rest },
     Model { stretch_risk: 0.023727296, room_factor: 9.077645, area_factor: 1.9223566, weights: [0.5646077, 0.52993673, 1.0654886, 1.7675643, 0.1445197, -4.31825, -0.065373965, -0.12407751, 0.29127353, 0.031365316, -1.2449772], relief: [0.54181176, 2.1858125] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Tidiness, subset: Subset::Narrow },
     Model { stretch_risk: 0.27681893, room_factor: 4.9877543, area_factor: 2.2185318, weights: [1.4748508, 0.3056672, 1.1191472, 1.4125019, 0.15017818, -0.6327737, 0.033673573, -0.017218113, 0.15856323, 0.0, -0.13537095], relief: [0.26364446, 1.2972779] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Expert, subset: Subset::Rest },
     Model { stretch_risk: 0.008155117, room_factor: 11.701442, area_factor: 0.44254, weights: [5.0405054, 1.1934704, 0.116812706, 1.9561996, 0.06040261, 0.40623328, 0.0038927628, -0.19324604, 0.12858368, -0.029385943, -0.8669094], relief: [0.4516932, 2.4191113] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Late, subset: Subset::Rest },
     Model { stretch_risk: 0.0072620115, room_factor: 7.0228295, area_factor: 0.2781235, weights: [1.8105823, 0.8543337, 0.77707875, 0.55597854, -0.08847816, -3.477749, -0.06879185, 0.15000781, -0.056251783, 0.04503849, -4.6124787], relief: [0.7015567, 3.0513477] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Small, subset: Subset::Rest },
     Model { stretch_risk: 0.0039129183, room_factor: 184.49287, area_factor: 16.55736, weights: [1.3002595, 0.9273663, 1.5513097, 0.26965997, 0.17257777, 0.24754238, 0.10948652, -0.4004008, -0.7842759, -0.47419578, 2.7703874], relief: [1.0912848, 1.2174419] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::ThreeByFour, subset: Subset::Rest },
     Model { stretch_risk: 3.6180172e-5, room_factor: 48.671062, area_factor: 1.0, weights: [1.3779935, 0.9833932, 2.0575674, 1.0159975, 0.02696848, -0.363689, 0.25929418, 0.16776367, 0.07716138, -0.019785985, -6.2625523], relief: [0.38961688, 0.72326344] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Tidiness, subset: Subset::Rest },
     Model { stretch_risk: 0.0097041195, room_factor: 8.604236, area_factor: 0.8870824, weights: [3.49452, 0.27325925, 0.22440718, 0.6578172, -0.36439177, -3.48618, 0.42745557, -0.26227614, 0.13424331, -0.09585197, -3.2246366], relief: [0.5678037, 2.264179] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Tidiness, subset: Subset::Narrow },
     Model { stretch_risk: 0.0011417504, room_factor: 17.776596, area_factor: 1.250624, weights: [1.8219157, 0.22948283, 1.1674937, 1.3643352, -0.020331182, -2.2032135, -0.14964677, -0.4662385, -8.7620065e-5, 0.0, 3.2729914], relief: [0.9733683, 0.7785149] }),
];
