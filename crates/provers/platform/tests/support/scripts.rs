//! Controllers for tests and benchmarks: from a text, and at random.

use fastrand::Rng;
use levelproof_platform::{Blueprint, Controller, Movement, PIXEL};
use levelproof_script::{Options, compile};

/// Gives a blueprint a controller, whose exports take the values of some keys.
pub fn with_script(mut blueprint: Blueprint, text: &str, keys: &[(&str, f64)]) -> Blueprint {
    let mut options = Options { tick_rate: blueprint.movement.tick_rate, ..Options::default() };
    options.movement.extend(keys.iter().map(|&(key, value)| (key.into(), value)));
    let compiled = compile(&[text], &options).unwrap_or_else(|fault| panic!("{fault:?}\n{text}"));
    assert_eq!(compiled.doubts, [], "{text}");
    let (controller, movement) = Controller::new(compiled.program, blueprint.movement).unwrap();
    (blueprint.controller, blueprint.movement) = (Some(controller), movement);
    blueprint
}

// In these parts of a script `|` ends a line, and `>` at the start of one indents it. The first of
// each list keep speeds to a few values, so that a plain search can try them all.
const STEERING: ([&str; 9], usize) = (
    [
        "velocity.x = way * RUN",
        "velocity.x = move_toward(velocity.x, way * RUN, RUN / 2)",
        "if is_on_floor():|>velocity.x = way * RUN",
        "if is_on_wall():|>facing = get_wall_normal().x|velocity.x = facing * RUN",
        "if way and absf(velocity.x + way * RUN / 2) <= RUN:|>velocity.x += way * RUN / 2",
        "velocity.x = lerp(velocity.x, way * RUN, 0.4)",
        "velocity.x += (way * RUN - velocity.x) * 0.3",
        "velocity.x = clampf(velocity.x + way * RUN / 3 - sign(velocity.x) * RUN / 9, -RUN, RUN)",
        "pace = lerp(pace, way * RUN, 0.5)|velocity.x = pace",
    ],
    5,
);
const FALLING: ([&str; 6], usize) = (
    [
        "velocity.y = minf(velocity.y + PULL, FALL)",
        "if not is_on_floor():|>velocity.y = move_toward(velocity.y, FALL, PULL)",
        "velocity.y = minf(velocity.y + PULL * (1 if Input.is_action_pressed('jump') else 2), FALL)",
        "velocity.y = minf(velocity.y + PULL, PULL * 2 if is_on_wall() else FALL)",
        "velocity.y = (velocity.y + PULL) * 0.9",
        "velocity.y += PULL / 3 if abs(velocity.y) < PULL else PULL",
    ],
    4,
);
const JUMPING: ([&str; 8], usize) = (
    [
        "if is_on_floor() and pressed:|>velocity.y = -JUMP",
        "timer = 2.5 * delta if is_on_floor() else maxf(timer - delta, 0)|if timer > 0 and pressed:|>velocity.y = -JUMP|>timer = 0",
        "if is_on_floor() and pressed:|>count = 3|if count > 0 and Input.is_action_pressed('jump'):|>count -= 1|>velocity.y = -JUMP + 2 * PULL|else:|>count = 0",
        "if is_on_floor():|>is_spent = false|if pressed and not is_spent:|>is_spent = not is_on_floor()|>velocity.y = -JUMP + PULL",
        "if pressed and (is_on_floor() or is_on_wall()):|>velocity = Vector2(get_wall_normal().x * RUN, -JUMP)",
        "timer -= delta|if Input.is_action_just_pressed('jump'):|>timer = 0.05|if timer > 0 and is_on_floor():|>velocity.y = -JUMP",
        "if is_on_floor():|>pace = position.y|if Input.is_action_pressed('jump') and velocity.y <= PULL and position.y > pace - 40:|>velocity.y = -JUMP / 2",
        "timer += delta|if is_on_floor():|>timer = 0|if timer < 0.05 and pressed:|>velocity.y = -JUMP - absf(velocity.x) / 4",
    ],
    5,
);
const EXTRAS: ([&str; 9], usize) = (
    [
        "if Input.is_action_just_released('jump') and velocity.y < 0:|>velocity.y = 0",
        "if is_on_floor() and Input.is_action_pressed('down'):|>position.y += 1",
        "if is_on_ceiling():|>velocity.y = PULL",
        "if test_move(transform, Vector2(0, 6)) and Input.is_action_pressed('dash'):|>velocity.x *= 0",
        "if touches('one-way') or test_move(transform, Vector2(-5, 0)):|>velocity.y = minf(velocity.y, PULL)",
        "match state:|>0:|>>if Input.is_action_just_pressed('dash'):|>>>state = 1|>1, 2:|>>velocity = Vector2(way * RUN * 2, 0)|>>state += 1|>_:|>>state *= int(not is_on_floor())",
        "if touches('ladder') and Input.is_action_pressed('up') or test_move(transform, Vector2(0, -9)):|>velocity.y = -PULL",
        "if position.x > 300 and velocity.y > JUMP:|>queue_free()",
        "velocity = velocity.limit_length(FALL)",
    ],
    6,
);
const MOVING: [&str; 7] = [
    "if move_x(velocity.x * delta):|>velocity.x = 0|if move_y(velocity.y * delta):|>velocity.y = 0",
    "if move_y(velocity.y * delta):|>velocity.y = 0|move_x(velocity.x * delta)",
    "move_and_separate(velocity * delta)|if is_on_floor() or is_on_ceiling():|>velocity.y = 0",
    "move_and_slide()",
    "floor_snap_length = 8.0|floor_stop_on_slope = way == 0|move_and_slide()",
    "velocity = move_and_slide(velocity, Vector2.UP)",
    "velocity = move_and_slide_with_snap(velocity, Vector2(0, 9 if velocity.y >= 0 else 0), Vector2.UP, true)",
];

/// Any arithmetic on what a script can read.
fn expression(random: &mut Rng, depth: u8) -> String {
    const LEAVES: [&str; 10] = [
        "velocity.x",
        "velocity.y",
        "way",
        "pace",
        "timer",
        "RUN",
        "0.5",
        "-3.0",
        "position.x",
        "float(is_on_floor())",
    ];
    const FORMS: [&str; 12] = [
        "(@ + @)",
        "(@ - @)",
        "(@ * @)",
        "(@ / @)",
        "absf(@)",
        "signf(@)",
        "minf(@, @)",
        "floorf(@)",
        "move_toward(@, @, @)",
        "(@ if @ < @ else @)",
        "(@ if @ != @ else @)",
        "fmod(@, @)",
    ];
    let form = random.choice(if depth == 0 { &LEAVES[..] } else { &FORMS[..] }).unwrap();
    let mut parts = form.split('@');
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |text, part| {
        let inner = random.u8(..depth);
        text + &expression(random, inner) + part
    })
}

/// A script with the speeds of a movement. Unless `is_tame`, its speeds and members may take any values.
pub fn random_script(random: &mut Rng, movement: Movement, is_tame: bool) -> String {
    fn pick<const N: usize>(
        random: &mut Rng,
        (all, tame): ([&str; N], usize),
        is_tame: bool,
    ) -> String {
        all[random.usize(..if is_tame { tame } else { N })].into()
    }
    let mut parts = vec![
        pick(random, STEERING, is_tame),
        pick(random, FALLING, is_tame),
        pick(random, JUMPING, is_tame),
    ];
    for _ in 0..random.u8(..3) {
        parts.push(pick(random, EXTRAS, is_tame));
    }
    if !is_tame {
        let target =
            random.choice(["velocity.x +=", "velocity.y -=", "pace =", "timer +="]).unwrap();
        parts.push(format!("{target} clampf({}, -40.0, 40.0)", expression(random, 3)));
    }
    parts.push(random.choice(MOVING).unwrap().into());
    if !is_tame {
        random.shuffle(&mut parts);
    }
    let speeds = [movement.run_speed, movement.gravity, movement.jump_speed, movement.fall_speed];
    let [run, pull, jump, fall] =
        speeds.map(|it| f64::from(it) * f64::from(movement.tick_rate) / f64::from(PIXEL));
    let head = format!(
        "const RUN = {run:?}|const PULL = {pull:?}|const JUMP = {jump:?}|const FALL = {fall:?}|var velocity := Vector2.ZERO\
         |var facing := 1.0|var pace := 0.0|var timer := 0.0|var count := 0|var state := 0|var is_spent := false\
         |func _physics_process(delta):|>var way := Input.get_axis('left', 'right')|>var pressed := Input.is_action_just_pressed('jump')"
    );
    let indented = |line: &str| {
        let text = line.trim_start_matches('>');
        "\t".repeat(line.len() - text.len()) + text + "\n"
    };
    format!("{head}|>{}", parts.join("|").replace('|', "|>")).split('|').map(indented).collect()
}
