//! Keys that are worked out from an object's properties.

use crate::drawn::*;
use crate::drawn_listed::{drawn, object, pixels};
use levelproof_platform::PIXEL;

#[test]
fn a_formula_has_the_usual_precedence_and_a_default() {
    for (formula, wanted) in [
        ("power", 120),
        ("2 * POWER + 60", 300),
        ("(power - 30) * 2", 180),
        ("600 - power - 60", 420),
        ("power / 2 / -0.5 + 240", 120),
        ("force * 2 or 60", 60),
        ("power or 60", 120),
        ("60 + strong * 60", 120),
        ("x * 3 + y + width * height + 20", 180),
        ("pi / pi * 60", 60),
    ] {
        let legend = format!("'class:A' = {{ thing = 'spring', speed = '={formula}' }}");
        let own = [("Power", "120"), ("strong", "true"), ("speed", "fast")];
        let plan = drawn(&legend, &object("A", (20, 0), "", &own));
        assert_eq!(plan.pieces[0].values.speed("speed"), Some(wanted * PIXEL / 60), "{formula}");
    }
}

#[test]
fn a_property_that_means_something_else_is_not_taken_as_a_key() {
    let own = [("speed", "4"), ("phase", "30"), ("radius", "wide"), ("loop", "true")];
    let legend = "'class:A' = { thing = 'enemy', by = ['=phase / 10', 0], period = '=8 / speed' }";
    let plan = drawn(legend, &object("A", (10, 0), "", &own));
    let keys: Vec<_> = plan.pieces[0].values.iter().map(|(key, _)| key).collect();
    assert_eq!(keys, ["by", "period"]);
    assert_eq!(plan.pieces[0].values.ticks("period"), Some(120));
    assert_eq!(pixels(&plan.pieces[0]), [(10, 0), (40, 0)]);
}

#[test]
fn a_way_comes_from_a_property_of_any_name() {
    let others = "<object id='7' x='40' y='20'><point/></object>\
        <object name='Rail' x='15' y='5'><polyline points='0,0 0,20'/></object>";
    let own = [("Target", "@7"), ("line", "Rail"), ("chain", "10")];
    for (keys, wanted) in [
        ("path = '=line'", &[(10, 0), (10, 20)][..]),
        ("path = '=target'", &[(10, 0), (40, 20)]),
        ("by = ['=(Target.x - x) / 10', '=(Target.y - y - height) / 10']", &[(10, 0), (40, 10)]),
        ("radius = '=chain', angle = 90, arc = 0", &[(10, 10)]),
    ] {
        let legend = format!("'class:A' = {{ thing = 'enemy', {keys} }}");
        let plan = drawn(&legend, &(object("A", (10, 0), "", &own) + others));
        assert_eq!(pixels(&plan.pieces[0]), wanted, "{keys}");
    }
}

#[test]
fn a_formula_that_has_no_value_is_refused_with_its_cause() {
    let long = "(".repeat(201);
    for (formula, wanted) in [
        ("force", "a.tmx:3:1: `speed = \"=force\"` in the legend reads `force`, which this lacks"),
        ("kind or 1", "reads `kind`, and its `big` is not a number"),
        (
            "60 / power",
            "a.tmx:3:1: `speed` of `spring` must be 1 to 6,000 pixels a second, and its formula gives inf",
        ),
        ("power *", "in the formula `=power *`, a number or a property is missing at the end"),
        ("(power", "a `(` is not closed"),
        ("power 2", "`2` comes where an operator or the end should"),
        ("2 ** 3", "`*` comes where a number or a property should"),
        ("2x", "`2x` is not a number"),
        (&long, "a formula may have at most 200 characters"),
    ] {
        let own = [("power", "0"), ("kind", "big")];
        let map = tmx(&objects(&format!("\n{}", object("A", (10, 0), "", &own))));
        let game = format!("{GAME}'class:A' = {{ thing = 'spring', speed = '={formula}' }}");
        assert_fault(&game, &[("a.tmx", &map)], wanted);
    }
}
