//! The gate's place.

use kata_harness::{Check, Step, require};

use crate::contract::{Error, GateRequest, Point, Request};
use crate::drawing;

const ACROSS: &[[i32; 2]] = &[[0, 300], [700, 300]];

pub(crate) fn gate() -> Step {
    let from_centre = |end| map(&[[400, 300], end], &[]);
    Step::new(
        "gate",
        "Place the gate",
        "The gate is an upright rectangle, centred on the road. It stands as far along the road as it \
         can while it is wholly inside the field and clear of every slot's ring. Touching is allowed. \
         Good places need not be next to each other, and the shortest stretch counts. The game also \
         keeps the road from passing through the gate on its way there; no scenario has such a road.\n\
         `gate` gives you the sizes of the `field` and the `gate`, the `slot_radius`, the `road` and \
         the `slots`. Answer `distance`: how far along the road its centre is, to within a thousandth. \
         If there is no place, the error is `no-place`.",
    )
    .bonus()
    .hint("First write the test for one place: is a gate here inside, and clear? Allow a millionth for rounding.")
    .hint("Stepping back from the end misses narrow gaps. The answer is a leg's end, or a place where the gate just touches something.")
    .hint(
        "Grow each ring by the gate's size, and the gate becomes a point. Find where each leg crosses \
         the sides and corners of those shapes, and keep the last crossing that passes your test.",
    )
    .scenario("the gate stands at the road's end if it can", [at(map(ACROSS, &[]), 700.0), at(map(ACROSS, &[[300.0, 330.0]]), 700.0)])
    .scenario(
        "it steps just inside each edge of the field",
        [([400, -50], 264.0), ([400, 600], 264.0), ([0, 300], 368.0), ([5000, 300], 368.0), ([800, 600], 440.0)].map(|(end, distance)| at(from_centre(end), distance)),
    )
    .scenario(
        "it steps back off a ring",
        [at(map(ACROSS, &[[700.0, 330.0]]), 644.0), at(map(&[[400, 0], [400, 500]], &[[420.0, 500.0]]), 440.0)],
    )
    .scenario("a ring is round at the gate's corner", [at(map(ACROSS, &[[700.0, 350.4]]), 648.8), at(map(ACROSS, &[[750.0, 354.0]]), 700.0)])
    .scenario(
        "it may touch a ring or an edge",
        [at(map(ACROSS, &[[690.0, 360.0]]), 700.0), at(map(&[[0, 36], [700, 36]], &[]), 700.0)],
    )
    .scenario(
        "it steps back off one ring after another",
        [at(map(ACROSS, &[[600.0, 270.0], [700.0, 330.0], [500.0, 330.0]]), 444.0)],
    )
    .scenario(
        "a narrow gap counts, even a single point",
        [at(map(ACROSS, &[[560.25, 330.0], [672.75, 330.0]]), 616.75), at(map(ACROSS, &[[560.123, 330.0], [672.123, 330.0]]), 616.123)],
    )
    .scenario(
        "the place may be several legs back",
        [at(map(&[[100, 100], [100, 300], [900, 300], [900, 300], [900, 10], [0, 10]], &[]), 868.0)],
    )
    .scenario(
        "a road may leave the field and come back",
        [at(map(&[[100, 100], [100, -100], [300, -100], [300, 200]], &[[300.0, 200.0]]), 640.0)],
    )
    .scenario(
        "the sizes come from the request",
        [
            at(GateRequest { field: [500.0, 400.0], gate: [20.0, 100.0], ..map(ACROSS, &[]) }, 490.0),
            at(GateRequest { slot_radius: 40.0, ..map(ACROSS, &[[700.0, 330.0]]) }, 628.0),
        ],
    )
    .scenario(
        "there may be no place",
        [map(&[[0, 10], [800, 10]], &[]), map(&[[380, 300], [420, 300]], &[[400.0, 300.0]])].map(|map| Check::refusal(given(&map), &Request::Gate(map), &Error::NoPlace)),
    )
}

fn map(road: &[[i32; 2]], slots: &[Point]) -> GateRequest {
    GateRequest {
        field: [800.0, 600.0],
        gate: [64.0, 72.0],
        slot_radius: 24.0,
        road: road.iter().map(|point| point.map(f64::from)).collect(),
        slots: slots.to_vec(),
    }
}

fn at(map: GateRequest, distance: f64) -> Check {
    let describe = |distance: f64| format!("distance {distance:?}");
    Check::new(given(&map), describe(distance), &Request::Gate(map), move |answer| {
        let actual: f64 = answer.field("distance")?;
        require((actual - distance).abs() <= 1e-3, || describe(actual))
    })
}

fn given(map: &GateRequest) -> String {
    let GateRequest { field, gate, slot_radius, road, slots } = map;
    let sizes = format!(
        "field {} by {}, gate {} by {}, rings of radius {slot_radius}",
        field[0], field[1], gate[0], gate[1]
    );
    format!("{sizes}\nroad: {}\nslots: {}", drawing::points(road), drawing::points(slots))
}
