//! Telling taps from drags and pinches, for the mouse and for each finger.

use egui::{Context, Event, PointerButton, Pos2, TouchId, TouchPhase, Vec2};

use crate::layout;

/// A press that strays further, in points, is no tap.
const SLIP: f32 = 12.0;
/// A finger that has been down this long when another one taps is only resting on the screen.
const SECONDS_TO_REST: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Tap(Pos2),
    Drag(Vec2),
    Pinch { factor: f32, centre: Pos2 },
}

/// A mouse button that is down, with where it was last.
#[derive(Clone, Copy)]
enum Press {
    MayBeTap(Pos2),
    Drag(Pos2),
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    MayBeTap {
        landed_at: f64,
    },
    /// It has not moved, and lifting it is no tap.
    Resting,
    Moving,
}

struct Finger {
    id: TouchId,
    role: Role,
    /// Where it landed, or how far the board has followed it.
    from: Pos2,
    at: Pos2,
}

#[derive(Default)]
pub(super) struct Gestures {
    press: Option<Press>,
    /// Those that landed on the board, in that order.
    fingers: Vec<Finger>,
    found: Vec<Gesture>,
}

impl Gestures {
    pub fn is_mouse_dragging(&self) -> bool {
        matches!(self.press, Some(Press::Drag(_)))
    }

    pub fn are_fingers_moving(&self) -> bool {
        self.fingers.iter().any(|finger| finger.role == Role::Moving)
    }

    /// Reads the raw events in order, so that several taps within one frame all count. Only a press that begins where
    /// `is_ours` holds is followed. Unless `mouse_may_drag`, a click counts as soon as the button goes down.
    pub fn read(&mut self, ctx: &Context, mouse_may_drag: bool, is_ours: impl Fn(Pos2) -> bool) -> Vec<Gesture> {
        // Fingers are also reported as a mouse: the first one by a window, and each of them by a browser.
        let is_touching = layout::is_touching(ctx);
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Touch { id, phase: TouchPhase::Start, pos, .. } if is_ours(pos) => {
                    self.follow_fingers();
                    self.fingers.push(Finger {
                        id,
                        role: Role::MayBeTap { landed_at: ctx.time() },
                        from: pos,
                        at: pos,
                    });
                }
                Event::Touch { id, phase, pos, .. } => self.read_finger(id, phase, pos, ctx.time()),
                _ if is_touching => {}
                _ => self.read_mouse(&event, mouse_may_drag, &is_ours),
            }
        }
        self.follow_fingers();
        // A release can go missing when the window loses the pointer, or while another screen is shown.
        if is_touching || !ctx.input(|input| input.pointer.any_down()) {
            self.press = None;
        }
        if !ctx.input(egui::InputState::any_touches) {
            self.fingers.clear();
        }
        std::mem::take(&mut self.found)
    }

    fn read_mouse(&mut self, event: &Event, may_drag: bool, is_ours: impl Fn(Pos2) -> bool) {
        match (event, self.press) {
            (&Event::PointerButton { pos, button, pressed: true, .. }, _) if is_ours(pos) => match button {
                PointerButton::Primary if may_drag => self.press = Some(Press::MayBeTap(pos)),
                PointerButton::Primary => self.found.push(Gesture::Tap(pos)),
                PointerButton::Middle => self.press = Some(Press::Drag(pos)),
                _ => {}
            },
            (&Event::PointerMoved(pos), Some(Press::MayBeTap(from))) if from.distance(pos) <= SLIP => {}
            (&Event::PointerMoved(pos), Some(Press::MayBeTap(from) | Press::Drag(from))) => {
                self.found.push(Gesture::Drag(pos - from));
                self.press = Some(Press::Drag(pos));
            }
            (&Event::PointerButton { pos, pressed: false, .. }, Some(press)) => {
                if let Press::MayBeTap(from) = press
                    && from.distance(pos) <= SLIP
                {
                    self.found.push(Gesture::Tap(from));
                }
                self.press = None;
            }
            _ => {}
        }
    }

    fn read_finger(&mut self, id: TouchId, phase: TouchPhase, pos: Pos2, now: f64) {
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else { return };
        let finger = &mut self.fingers[index];
        finger.at = pos;
        // One finger that moves makes a drag or a pinch of them all.
        if finger.role == Role::Moving || finger.from.distance(pos) > SLIP {
            for finger in &mut self.fingers {
                finger.role = Role::Moving;
            }
        }
        if matches!(phase, TouchPhase::End | TouchPhase::Cancel) {
            self.follow_fingers();
            let lifted = self.fingers.remove(index);
            if phase == TouchPhase::End && matches!(lifted.role, Role::MayBeTap { .. }) {
                self.settle_earlier_fingers(index, now);
                self.found.push(Gesture::Tap(lifted.from));
            }
        }
    }

    /// Taps count in the order of landing, so the first `count` fingers cannot wait until they lift.
    fn settle_earlier_fingers(&mut self, count: usize, now: f64) {
        for finger in &mut self.fingers[..count] {
            if let Role::MayBeTap { landed_at } = finger.role {
                finger.role = Role::Resting;
                if now - landed_at < SECONDS_TO_REST {
                    self.found.push(Gesture::Tap(finger.from));
                }
            }
        }
    }

    /// Makes a drag or a pinch of what the moving fingers have done since the last call.
    fn follow_fingers(&mut self) {
        let mut moving: Vec<_> = self.fingers.iter_mut().filter(|finger| finger.role == Role::Moving).collect();
        match &moving[..] {
            [] => {}
            [only] => self.found.push(Gesture::Drag(only.at - only.from)),
            [first, second, ..] => {
                let centre = first.at.lerp(second.at, 0.5);
                let factor = first.at.distance(second.at).max(SLIP) / first.from.distance(second.from).max(SLIP);
                self.found.push(Gesture::Drag(centre - first.from.lerp(second.from, 0.5)));
                self.found.push(Gesture::Pinch { factor, centre });
            }
        }
        for finger in &mut moving {
            finger.from = finger.at;
        }
    }
}
