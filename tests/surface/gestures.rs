//! Pointer and keyboard.

use ergm_atlas::phase::maximizers;
use ergm_atlas::plot::GestureKind::{Drag, Key, Press, Release, Reset, Zoom};
use ergm_atlas::plot::{Figure, Gesture, Point, distance};

use crate::probe::*;

fn drag(figure: &mut Figure, from: Point, to: Point, shift: bool) {
    act(figure, Gesture { shift, ..Gesture::new(Press, from) });
    act(figure, Gesture { shift, by: [to[0] - from[0], to[1] - from[1]], ..Gesture::new(Drag, to) });
    act(figure, Gesture::new(Release, to));
}

fn key(figure: &mut Figure, key: &str, shift: bool) -> bool {
    act(figure, Gesture { key: key.into(), shift, ..Gesture::new(Key, [0.0; 2]) })
}

#[test]
fn dragging_turns_the_box_with_the_pointer_and_a_reset_undoes_it() {
    let mut figure = surface(&[("beta", "0 1.2 0")]);
    let (near, home) = (handle(&draw(&mut figure)), numbers(&figure, "camera"));
    drag(&mut figure, [400.0, 200.0], [440.0, 220.0], false);
    let moved = handle(&draw(&mut figure));
    assert!(moved[0] > near[0] + 20.0 && numbers(&figure, "camera")[1] > home[1]);
    assert_eq!(figure.get("beta"), Some("0 1.2 0"));
    drag(&mut figure, [400.0, 200.0], [400.0, 5000.0], false);
    assert_eq!(numbers(&figure, "camera")[1], 90.0);
    act(&mut figure, Gesture::new(Reset, [0.0; 2]));
    assert_eq!(numbers(&figure, "camera"), home);
}

#[test]
fn zooming_keeps_what_is_under_the_pointer_and_zooming_out_finds_the_box_again() {
    let mut figure = surface(&[("beta", "-0.3 0.3 0.15")]);
    let (pixel, home) = (handle(&draw(&mut figure)), numbers(&figure, "camera"));
    for factor in [2.0, 3.0, 100.0] {
        act(&mut figure, Gesture { factor, ..Gesture::new(Zoom, pixel) });
        assert!(distance(handle(&draw(&mut figure)), pixel) < 1.0);
    }
    assert_eq!(numbers(&figure, "camera")[2], 16.0);
    act(&mut figure, Gesture { factor: 1.0 / 16.0, ..Gesture::new(Zoom, [0.0; 2]) });
    assert_eq!(numbers(&figure, "camera"), home);
}

#[test]
fn the_point_is_dragged_in_its_slice_and_with_shift_across_it() {
    let start = [-1.0, 0.5, 0.2];
    for (axes, shift, goal) in
        [("1 2", false, [-0.4, 1.0, 0.2]), ("1 3", false, [-1.5, 0.5, 0.6]), ("1 2", true, [-1.0, 0.5, 0.5])]
    {
        let mut figure = surface(&[("axes", axes)]);
        let (to, from) = (pixel_of(&mut figure, &goal), pixel_of(&mut figure, &start));
        drag(&mut figure, [from[0] + 3.0, from[1]], [to[0] + 3.0, to[1]], shift);
        for ((found, goal), start) in numbers(&figure, "beta").into_iter().zip(goal).zip(start) {
            assert!(
                (found - goal).abs() <= if goal == start { 0.0 } else { 0.005 },
                "{found} for {goal} in {axes}"
            );
        }
    }
}

#[test]
fn the_point_cannot_be_dragged_out_of_the_box() {
    let mut figure = surface(&[("beta", "-1 0.5 0.2"), ("camera", "57 0")]);
    let (from, window) = (handle(&draw(&mut figure)), numbers(&figure, "beta2"));
    drag(&mut figure, from, [9000.0, -9000.0], false);
    assert_eq!(numbers(&figure, "beta2"), window);
    assert!(numbers(&figure, "beta")[0].abs() < 3.0);
}

#[test]
fn a_click_with_shift_puts_the_point_on_s_and_a_plain_one_does_nothing() {
    let mut figure = surface(&[("beta", "0 0 0")]);
    draw(&mut figure);
    for (shift, tops) in [(false, 1), (true, 2)] {
        act(&mut figure, Gesture { shift, ..Gesture::new(Press, [450.0, 300.0]) });
        assert_eq!(act(&mut figure, Gesture::new(Release, [450.0, 300.0])), shift);
        let at = figure.setting();
        assert_eq!(
            maximizers(&at.model, &at.beta).unwrap().maxima.iter().filter(|top| top.global).count(),
            tops
        );
    }
}

#[test]
fn keys_do_all_that_the_pointer_does() {
    let mut figure = surface(&[("beta", "-1 0.5 0.2")]);
    draw(&mut figure);
    let home = numbers(&figure, "camera");
    assert!(["ArrowLeft", "ArrowDown", "+"].iter().all(|name| key(&mut figure, name, false)));
    assert_eq!(numbers(&figure, "camera"), [home[0] + 5.0, home[1] + 5.0, 1.25]);
    assert!(["ArrowRight", "ArrowDown", "PageUp"].iter().all(|name| key(&mut figure, name, true)));
    let beta = numbers(&figure, "beta");
    assert!(beta[0] > -1.0 && beta[1] < 0.5 && beta[2] > 0.2, "{beta:?}");
    assert!(key(&mut figure, "Home", false) && !key(&mut figure, "Tab", false));
    assert_eq!(numbers(&figure, "camera"), home);
}

#[test]
fn with_one_subgraph_the_point_slides_over_the_landscape() {
    let mut figure = surface(&[("subgraphs", "triangle")]);
    let (to, from) = (pixel_of(&mut figure, &[-0.4, 0.3]), pixel_of(&mut figure, &[-1.0, 0.5]));
    drag(&mut figure, from, to, false);
    assert!(distance(numbers(&figure, "beta").try_into().unwrap(), [-0.4, 0.3]) < 0.01);
}
