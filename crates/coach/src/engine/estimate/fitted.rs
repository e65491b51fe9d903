//! Written by `cargo lab calibrate`.

use game_2048_rules::game::Rules;

use super::model::{Case, Model, Subset};
use super::usual::Adviser;

#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MODELS: &[(Case, Model)] = &[
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(512) },
     Model { stretch_risk: 0.010606614, room_factor: 7.4398327, area_factor: 1.2750157, weights: [2.8481967, 0.040595107, 0.390702, 1.2822062, 0.56897295, -2.6814597, 0.16397524, -0.16484745, -0.6240133, 0.15371446, 1.6352527], relief: [0.2433526, 1.0518292] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(1024) },
     Model { stretch_risk: 0.010606614, room_factor: 7.4398327, area_factor: 1.2750157, weights: [4.1658797, 0.03996463, 0.4092566, 1.1825521, 0.41066256, -2.6818237, 0.30222434, 0.36997718, 0.11015994, 0.044541176, -6.5270853], relief: [0.22205731, 1.2255266] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(2048) },
     Model { stretch_risk: 0.010606614, room_factor: 7.4398327, area_factor: 1.2750157, weights: [4.273924, 0.041642454, 0.46423167, 1.197424, 0.36380953, -2.6863778, 0.37371987, -0.1258211, -0.057476945, 0.12884878, -0.68264127], relief: [0.04347196, 1.4975512] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(4096) },
     Model { stretch_risk: 0.010606614, room_factor: 7.4398327, area_factor: 1.2750157, weights: [5.4050736, 0.040782012, 0.48425156, 1.3799285, 0.32794356, -2.739058, 0.3893619, -0.27597648, 0.23197426, 0.09096848, 0.7539161], relief: [0.037767533, 2.7879746] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(8192) },
     Model { stretch_risk: 0.010606614, room_factor: 7.4398327, area_factor: 1.2750157, weights: [5.4786367, 0.045035634, 0.63466644, 1.2691909, 0.23098625, -2.8569603, 0.2847311, -0.4268526, 0.099206276, 0.041191418, 3.0261931], relief: [0.30148754, 2.2781334] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(16384) },
     Model { stretch_risk: 0.010606614, room_factor: 7.4398327, area_factor: 1.2750157, weights: [3.772675, 0.04939821, 0.8952454, 1.3138672, 0.121317305, -3.3574116, -0.06364817, -0.19982271, 0.17973305, 0.0053127366, 1.3535424], relief: [0.35656205, 2.8554473] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Expert, subset: Subset::Stage(32768) },
     Model { stretch_risk: 0.010606614, room_factor: 7.4398327, area_factor: 1.2750157, weights: [2.3235211, 0.04155577, 0.90994704, 1.3651527, 0.19138172, -2.7531803, 0.07880741, -0.081099495, 0.246346, -0.011527327, -1.0279146], relief: [0.2940679, 3.6146226] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Late, subset: Subset::Rest },
     Model { stretch_risk: 0.010686098, room_factor: 3.2160032, area_factor: 1.3026099, weights: [0.35463074, 0.08849534, 2.1371317, 0.5389424, 0.09537487, -5.559195, -0.23453851, -0.0138871595, 0.05126185, -0.051819753, 1.2403648], relief: [0.59570163, 5.6801453] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Small, subset: Subset::Rest },
     Model { stretch_risk: 0.00873504, room_factor: 11.25112, area_factor: 1.4955057, weights: [2.5549507, 0.16226292, 1.127748, 0.9510504, 0.4043732, -0.3493658, -0.09988258, -0.60254765, 1.2079914, -0.060865834, 5.659358], relief: [0.9478037, 1.6255991] }),
    (Case { rules: Rules::Classic, adviser: Adviser::ThreeByFour, subset: Subset::Rest },
     Model { stretch_risk: 0.0031616464, room_factor: 16.073145, area_factor: 1.0, weights: [0.369291, 0.4252819, 1.2557986, 1.3065714, 0.13299495, -0.8538155, 0.34465146, -0.17423315, -0.06851612, -0.002719359, -1.462551], relief: [0.3395034, 1.4289769] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Tidiness, subset: Subset::Rest },
     Model { stretch_risk: 0.022270067, room_factor: 9.565218, area_factor: 1.9284022, weights: [0.42989394, 0.51500463, 1.1622621, 1.797662, 0.15633, -6.0536513, -0.16258694, -0.05175936, 0.30627283, 0.02726828, -2.1578703], relief: [0.6214178, 2.3854027] }),
    (Case { rules: Rules::Classic, adviser: Adviser::Tidiness, subset: Subset::Narrow },
     Model { stretch_risk: 0.31835598, room_factor: 4.4663963, area_factor: 2.1507, weights: [1.0796864, 0.38459677, 1.1711231, 1.1469202, 0.119691074, -1.2011613, 0.0623672, 0.0064783753, 0.09879782, 0.0, -0.71709037], relief: [0.32902107, 1.2469301] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Expert, subset: Subset::Rest },
     Model { stretch_risk: 0.008532632, room_factor: 25.718658, area_factor: 0.5304255, weights: [6.810471, 1.0480069, 0.11457883, 1.2524941, 0.16159962, -0.91506195, -0.017441275, -0.22790435, 0.06910536, -0.09484682, 1.6657633], relief: [0.7579682, 2.4312503] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Late, subset: Subset::Rest },
     Model { stretch_risk: 0.0072941063, room_factor: 7.083367, area_factor: 0.28258973, weights: [0.6566088, 0.87571424, 1.0731233, 0.52203166, -0.053763807, -2.9474437, -0.2790844, 0.1228045, 0.1172626, -0.0093669165, -3.198355], relief: [0.60573167, 2.7733715] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Small, subset: Subset::Rest },
     Model { stretch_risk: 0.0037279066, room_factor: 223.95287, area_factor: 19.09996, weights: [1.3397926, 1.0845959, 1.4512497, 0.29497406, 0.17419352, 0.13332717, 0.26071513, -0.28957614, -0.4111368, -0.38977242, 1.2619816], relief: [1.201206, 1.3129781] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::ThreeByFour, subset: Subset::Rest },
     Model { stretch_risk: 5.0556723e-6, room_factor: 99.46803, area_factor: 1.0, weights: [1.2232541, 0.8808329, 2.5299528, 0.9941065, 0.043054245, -0.85384923, 0.31380957, 0.22610152, 0.078013875, -0.036052346, -6.974429], relief: [0.42041615, 0.80853367] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Tidiness, subset: Subset::Rest },
     Model { stretch_risk: 0.009401838, room_factor: 8.98465, area_factor: 0.781237, weights: [3.3178313, 0.24256867, 0.20673117, 0.66609025, -0.46120012, -5.054401, 0.50366414, -0.20307083, 0.13954467, -0.089767, -5.8265824], relief: [0.6289042, 2.0567443] }),
    (Case { rules: Rules::Relentless, adviser: Adviser::Tidiness, subset: Subset::Narrow },
     Model { stretch_risk: 0.0011210383, room_factor: 18.112494, area_factor: 1.2666314, weights: [0.9104399, 0.18790586, 1.5011789, 1.4055381, 0.0019837124, -3.4293468, -0.19830081, -0.46824202, 0.0010455085, 0.0, 2.9076521], relief: [1.0683225, 0.89284116] }),
];
