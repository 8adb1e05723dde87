use super::keep;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Milliseconds on the page's clock.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn after(millis: u32, run: impl FnOnce() + 'static) {
    keep(Timeout::new(millis, run));
}

pub fn next_frame(run: impl FnOnce() + 'static) {
    keep(request_animation_frame(|_| run()));
}

/// Calls `tick` once a frame, with the milliseconds since the last.
pub fn every_frame(tick: impl FnMut(f64) + 'static) {
    let frames = Rc::new(Frames { tick: RefCell::new(Box::new(tick)), request: Cell::new(None) });
    frames.request_next(now());
    keep(frames);
}

struct Frames {
    tick: RefCell<Box<dyn FnMut(f64)>>,
    request: Cell<Option<AnimationFrame>>,
}

impl Frames {
    fn request_next(self: &Rc<Frames>, previous: f64) {
        let frames = Rc::downgrade(self);
        self.request.set(Some(request_animation_frame(move |time| {
            if let Some(frames) = frames.upgrade() {
                frames.request_next(time);
                frames.tick.borrow_mut()((time - previous).max(0.0));
            }
        })));
    }
}
