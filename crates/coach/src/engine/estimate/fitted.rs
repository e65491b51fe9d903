//! Written by `cargo lab calibrate`.

use game_2048_rules::game::Rules;

use super::model::{Case, Model, Subset};
use super::usual::Adviser;

#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MODELS: &[(Case, Model)] = &[
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(512) },
     Model { stretch_risk: 0.010628227, room_factor: 7.440434, area_factor: 1.2745532, weights: [2.833352, 0.040806126, 0.38603595, 1.277421, 0.57456225, -2.674489, 0.16768928, -0.16441971, -0.6220351, 0.15566479, 1.6332669], relief: [0.24099989, 1.075297] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(1024) },
     Model { stretch_risk: 0.010628227, room_factor: 7.440434, area_factor: 1.2745532, weights: [4.131596, 0.040223494, 0.4104779, 1.1738629, 0.4090133, -2.674629, 0.29059067, 0.3585705, 0.11396625, 0.046566434, -6.349103], relief: [0.2263251, 1.19175] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(2048) },
     Model { stretch_risk: 0.010628227, room_factor: 7.440434, area_factor: 1.2745532, weights: [4.242749, 0.041919656, 0.46051782, 1.1788051, 0.3648781, -2.6791666, 0.36580697, -0.12123751, -0.05485579, 0.12936836, -0.7014229], relief: [0.043266915, 1.4861056] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(4096) },
     Model { stretch_risk: 0.010628227, room_factor: 7.440434, area_factor: 1.2745532, weights: [5.3689, 0.041063063, 0.48738262, 1.4038069, 0.3364401, -2.733454, 0.38466492, -0.2664938, 0.2336546, 0.09074036, 0.687511], relief: [0.03791394, 2.8124778] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(8192) },
     Model { stretch_risk: 0.010628227, room_factor: 7.440434, area_factor: 1.2745532, weights: [5.4515686, 0.04535867, 0.6387379, 1.2677839, 0.22838804, -2.8465369, 0.29518417, -0.4187601, 0.10596883, 0.04523766, 2.815597], relief: [0.30394548, 2.2739723] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(16384) },
     Model { stretch_risk: 0.010628227, room_factor: 7.440434, area_factor: 1.2745532, weights: [3.7831855, 0.050111476, 0.9052945, 1.311477, 0.11460735, -3.3570974, -0.062545314, -0.1960357, 0.17932026, 0.0032437048, 1.2806058], relief: [0.35725147, 2.8377979] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(32768) },
     Model { stretch_risk: 0.010628227, room_factor: 7.440434, area_factor: 1.2745532, weights: [2.364118, 0.041910153, 0.87715566, 1.3276211, 0.18151404, -2.7293591, 0.0808692, -0.091639124, 0.25428993, -0.006106714, -1.0034468], relief: [0.2872102, 3.5511642] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Late, subset: Subset::Rest },
     Model { stretch_risk: 0.010686245, room_factor: 3.211852, area_factor: 1.3029826, weights: [0.3586107, 0.08744474, 2.138139, 0.49346304, 0.09395714, -5.5319133, -0.2274898, -0.012017757, 0.05049959, -0.05233316, 1.2296458], relief: [0.5953345, 5.6907473] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Small, subset: Subset::Rest },
     Model { stretch_risk: 0.008741103, room_factor: 11.22911, area_factor: 1.4926023, weights: [2.5525045, 0.16376325, 1.1275502, 0.9271155, 0.39906657, -0.32775176, -0.098033175, -0.6097326, 1.2156628, -0.06872197, 5.7189245], relief: [0.94329417, 1.6186682] }),
    (Case { rules: Rules::Classic, adviser: Adviser::ThreeByFour, subset: Subset::Rest },
     Model { stretch_risk: 0.0032087106, room_factor: 15.903691, area_factor: 1.0, weights: [0.39400545, 0.4548415, 1.2192035, 1.2967654, 0.12392667, -0.87286776, 0.34764266, -0.16883756, -0.07786727, -0.008081651, -1.5735753], relief: [0.3407231, 1.4275485] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Tidiness, subset: Subset::Rest },
     Model { stretch_risk: 0.021519015, room_factor: 9.827341, area_factor: 1.9464169, weights: [0.4449001, 0.5535717, 1.1245018, 1.819333, 0.1556178, -6.132954, -0.17263487, -0.038751878, 0.3051729, 0.026521353, -2.3670971], relief: [0.6242118, 2.3785365] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Tidiness, subset: Subset::Narrow },
     Model { stretch_risk: 0.31633106, room_factor: 4.434461, area_factor: 2.1278217, weights: [1.0850713, 0.39582628, 1.152403, 1.0941694, 0.11207335, -1.0649861, 0.089768484, 0.003150177, 0.09083042, 0.0, -0.73554903], relief: [0.32820842, 1.2191273] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Expert, subset: Subset::Rest },
     Model { stretch_risk: 0.008527438, room_factor: 25.694435, area_factor: 0.5304335, weights: [6.807434, 1.0483887, 0.11460812, 1.2517575, 0.16146484, -0.91558355, -0.017677395, -0.22786286, 0.069185734, -0.094824634, 1.6646887], relief: [0.7581253, 2.4307199] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Late, subset: Subset::Rest },
     Model { stretch_risk: 0.007213969, room_factor: 7.048972, area_factor: 0.27082607, weights: [0.65583366, 0.8575586, 1.0760926, 0.52452374, -0.05469522, -2.903759, -0.27614346, 0.13015932, 0.1181559, -0.0055856854, -3.292216], relief: [0.61164916, 2.6980104] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Small, subset: Subset::Rest },
     Model { stretch_risk: 0.0037285057, room_factor: 223.9941, area_factor: 19.104315, weights: [1.3399049, 1.0851405, 1.4506335, 0.29557166, 0.17421663, 0.13408308, 0.2606525, -0.2897317, -0.4110202, -0.38973442, 1.2624154], relief: [1.2012261, 1.3128976] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::ThreeByFour, subset: Subset::Rest },
     Model { stretch_risk: 5.056521e-6, room_factor: 99.46244, area_factor: 1.0, weights: [1.2233889, 0.88084686, 2.5298128, 0.99455535, 0.043120787, -0.8536664, 0.31377298, 0.22605158, 0.078017846, -0.036051817, -6.9737306], relief: [0.42046383, 0.8084246] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Tidiness, subset: Subset::Rest },
     Model { stretch_risk: 0.009385681, room_factor: 8.997229, area_factor: 0.7753481, weights: [3.2987707, 0.23434621, 0.2019742, 0.66213423, -0.46332738, -5.0996943, 0.48235303, -0.1981629, 0.1564694, -0.08610787, -5.8727193], relief: [0.6390234, 2.0025234] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Tidiness, subset: Subset::Narrow },
     Model { stretch_risk: 0.0011573047, room_factor: 17.801397, area_factor: 1.2629437, weights: [0.9022018, 0.18642356, 1.4939487, 1.408762, 0.018536266, -3.3937898, -0.18916333, -0.4861298, 0.012098634, 0.0, 3.1478672], relief: [1.0694464, 0.9323709] }),
];
